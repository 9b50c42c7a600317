declare class Match3Error extends Error {
    readonly name = "Match3Error";
    readonly code: Match3ErrorCode;
    constructor(code: Match3ErrorCode, message: string);
}
declare const isTile: (content: Content) => content is Tile;
declare function applyMove(game: Game, move: Move): {
    game: Game;
    events: BoardEvent[];
};
declare function createGame(options: GameOptions): Game;
declare function createSimulator(game: Game): Simulator;
declare function findMatches(board: Board): Match[];
declare function formatBoard(board: Board): string;
declare function isLegalMove(board: Board, move: Move): boolean;
declare function legalMoves(board: Board): Move[];
declare function parseBoard(text: string): Board;
declare function rankMoves(game: Game, options?: RankOptions): RankedMove[];
declare function shuffleBoard(game: Game): {
    game: Game;
    events: BoardEvent[];
};
export { type Blast,
  type Board,
  type BoardEvent,
  type Cell,
  type Content,
  type Effect,
  type Game,
  type GameOptions,
  type Gravity,
  type Match,
  Match3Error,
  type Match3ErrorCode,
  type Move,
  type Moved,
  type Placed,
  type Preview,
  type RandomState,
  type RankOptions,
  type RankedMove,
  type Refill,
  type Seed,
  type Shape,
  type ShuffleReason,
  type Simulator,
  type StepListener,
  type Tile,
  type TileKind,
  applyMove,
  createGame,
  createSimulator,
  findMatches,
  formatBoard,
  isLegalMove,
  isTile,
  legalMoves,
  parseBoard,
  rankMoves,
  shuffleBoard };
interface Blast {
    readonly effect: Effect;
    readonly origin: Cell;
    readonly cells: readonly (Cell & {
        readonly color: string | null;
    })[];
}
interface Board {
    readonly rows: number;
    readonly cols: number;
    readonly grid: readonly (readonly Content[])[];
}
interface Cell {
    readonly row: number;
    readonly col: number;
}
interface Game {
    readonly board: Board;
    readonly colors: string;
    readonly gravity: Gravity;
    readonly refill: Refill;
    readonly specials: boolean;
    readonly random: RandomState;
    readonly nextId: number;
}
interface GameOptions {
    readonly seed?: Seed | undefined;
    readonly rows?: number | undefined;
    readonly cols?: number | undefined;
    readonly colors?: string | undefined;
    readonly gravity?: Gravity | undefined;
    readonly refill?: Refill | undefined;
    readonly specials?: boolean | undefined;
    readonly layout?: string | undefined;
    readonly board?: Board | undefined;
}
interface Match {
    readonly color: string;
    readonly shape: Shape;
    readonly cells: readonly Cell[];
}
interface Move {
    readonly from: Cell;
    readonly to: Cell;
}
interface Moved {
    readonly tile: Tile;
    readonly from: Cell;
    readonly to: Cell;
}
interface Placed {
    readonly tile: Tile;
    readonly cell: Cell;
}
interface Preview {
    readonly move: Move;
    readonly steps: readonly {
        readonly matches: readonly Match[];
        readonly blasts: readonly Blast[];
    }[];
    readonly cleared: number;
}
interface RankOptions {
    readonly score?: ((preview: Preview) => number) | undefined;
}
interface RankedMove extends Preview {
    readonly score: number;
}
interface Simulator {
    listMoves(): number;
    moveAt(index: number): Move;
    play(index: number, onStep?: StepListener): number;
    fork(seed: Seed): Simulator;
    toGame(): Game;
}
interface Tile {
    readonly id: number;
    readonly color: string | null;
    readonly kind: TileKind;
}
type BoardEvent = ({
    readonly type: "swap";
} & Move) | {
    readonly type: "match";
    readonly matches: readonly Match[];
} | ({
    readonly type: "blast";
} & Blast) | {
    readonly type: "break" | "clear" | "create";
    readonly tiles: readonly Placed[];
} | {
    readonly type: "fall" | "spawn";
    readonly tiles: readonly Moved[];
} | {
    readonly type: "shuffle";
    readonly reason: ShuffleReason;
    readonly recolored: boolean;
    readonly tiles: readonly Moved[];
};
type Content = Tile | null | "hole";
type Effect = "row" | "column" | "square" | "color" | "cross" | "wide-cross" | "big-square" | "color-blasters" | "color-bombs" | "board";
type Gravity = "down" | "up" | "left" | "right";
type Match3ErrorCode = "invalid-option" | "invalid-board" | "invalid-game" | "unplayable-board" | "invalid-move" | "off-board" | "not-adjacent" | "not-swappable" | "no-match";
type RandomState = readonly [
    number,
    number,
    number,
    number
];
type Refill = "uniform" | "calm" | "none";
type Seed = string | number;
type Shape = "line" | "L" | "T" | "cross" | "other";
type ShuffleReason = "no-moves" | "cascade-limit" | "requested";
type StepListener = (matches: readonly Match[], blasts: readonly Blast[]) => void;
type TileKind = "plain" | "row-blaster" | "column-blaster" | "bomb" | "color-bomb" | "stone";
