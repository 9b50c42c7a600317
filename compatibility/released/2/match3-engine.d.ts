declare class Match3Error extends Error {
    readonly name = "Match3Error";
    readonly code: Match3ErrorCode;
    readonly path: readonly (string | number)[];
    readonly cell: Cell | null;
    constructor(code: Match3ErrorCode, message: string, path?: readonly (string | number)[], cell?: Cell | null);
}
declare const BOTS: readonly BotName[];
declare const STANDARD_SPECIALS: readonly SpecialTile[];
declare function act(attempt: Attempt, action: Action): {
    attempt: Attempt;
    events: LevelEvent[];
};
declare function applyMove(game: Game, move: Move): {
    game: Game;
    events: BoardEvent[];
};
declare function beatsOf(events: readonly LevelEvent[]): LevelEvent[][];
declare function chooseAction(attempt: Attempt, options?: {
    readonly bot?: BotName | undefined;
}): Action;
declare function clearCells(game: Attempt, cells: readonly Cell[]): {
    game: Attempt;
    events: LevelEvent[];
};
declare function clearCells(game: Game, cells: readonly Cell[]): {
    game: Game;
    events: BoardEvent[];
};
declare function createGame(options: GameOptions): Game;
declare function createLevelSimulator(attempt: Attempt): LevelSimulator;
declare function createSimulator(game: Game): Simulator;
declare function findMatches(board: Board): Match[];
declare function formatBoard(board: Board): string;
declare function formatLayers(attempt: Attempt): {
    tiles: string[];
    jelly: string[];
    locks: string[];
};
declare function isLegalMove(board: Board, move: Move): boolean;
declare function isTile<Held extends Piece = Tile>(content: Content<Held>): content is Held;
declare function legalActions(attempt: Attempt): Action[];
declare function legalMoves(board: Board): Move[];
declare function mergePlaytests(parts: readonly Playtest[]): Playtest;
declare function parseBoard(text: string): Board;
declare function parseLevel(json: unknown): Level;
declare function pathsOf(level: Level): LevelPath[];
declare function playtest(options: PlaytestOptions): Playtest;
declare function positionAt(travel: Travel, tick: number): {
    row: number;
    col: number;
    depth: number;
};
declare function rankMoves(game: Game, options?: RankOptions): RankedMove[];
declare function settle(game: Attempt): {
    game: Attempt;
    events: LevelEvent[];
};
declare function settle(game: Game): {
    game: Game;
    events: BoardEvent[];
};
declare function shuffleBoard(game: Game): {
    game: Game;
    events: BoardEvent[];
};
declare function startLevel(level: Level, options: StartOptions): Attempt;
export { type Action,
  type Attempt,
  BOTS,
  type Blast,
  type Board,
  type BoardEvent,
  type Boosters,
  type BotName,
  type Cell,
  type Content,
  type Distribution,
  type Effect,
  type Game,
  type GameOptions,
  type Goal,
  type Gravity,
  type Histogram,
  type Leg,
  type Level,
  type LevelEvent,
  type LevelPath,
  type LevelSimulator,
  type Match,
  Match3Error,
  type Match3ErrorCode,
  type Move,
  type Moved,
  type Obstacle,
  type Piece,
  type Placed,
  type Playtest,
  type PlaytestOptions,
  type Preview,
  type RandomState,
  type RankOptions,
  type RankedMove,
  type Rate,
  type Refill,
  STANDARD_SPECIALS,
  type Seed,
  type Shape,
  type ShuffleReason,
  type Simulator,
  type SpecialTile,
  type StartOptions,
  type StepListener,
  type Tile,
  type TileKind,
  type Travel,
  act,
  applyMove,
  beatsOf,
  chooseAction,
  clearCells,
  createGame,
  createLevelSimulator,
  createSimulator,
  findMatches,
  formatBoard,
  formatLayers,
  isLegalMove,
  isTile,
  legalActions,
  legalMoves,
  mergePlaytests,
  parseBoard,
  parseLevel,
  pathsOf,
  playtest,
  positionAt,
  rankMoves,
  settle,
  shuffleBoard,
  startLevel };
interface Attempt {
    readonly format: {
        readonly name: "campus-attempt";
        readonly version: number;
    };
    readonly level: Level;
    readonly seed: string;
    readonly index: number;
    readonly status: "playing" | "won" | "lost";
    readonly score: number;
    readonly stars: number;
    readonly movesLeft: number;
    readonly movesPlayed: number;
    readonly goals: readonly (Goal & {
        readonly left: number;
    })[];
    readonly boosters: Boosters;
    readonly collected: Readonly<Record<string, number>>;
    readonly board: Board<Piece>;
    readonly jelly: readonly (readonly number[])[];
    readonly locks: readonly (readonly number[])[];
    readonly queued: readonly number[];
    readonly relicsWaiting: number;
    readonly random: RandomState;
    readonly nextId: number;
}
interface Blast<Name = Effect> {
    readonly effect: Name;
    readonly origin: Cell;
    readonly cells: readonly (Cell & {
        readonly color: string | null;
    })[];
}
interface Board<Held = Tile> {
    readonly rows: number;
    readonly cols: number;
    readonly grid: readonly (readonly Content<Held>[])[];
}
interface Boosters {
    readonly hammer: number;
    readonly swap: number;
    readonly shuffle: number;
}
interface Cell {
    readonly row: number;
    readonly col: number;
}
interface Distribution {
    readonly count: number;
    readonly mean: number | null;
    readonly min: number | null;
    readonly p10: number | null;
    readonly median: number | null;
    readonly p90: number | null;
    readonly max: number | null;
    readonly histogram: Histogram;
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
interface Leg extends Cell {
    readonly by: "flow" | "portal" | "slide";
    readonly start: number;
    readonly end: number;
}
interface Level {
    readonly $schema?: string;
    readonly format: {
        readonly name: "campus-level";
        readonly version: number;
    };
    readonly name?: string;
    readonly colors: string;
    readonly moves: number;
    readonly gravity: Gravity;
    readonly refill: Refill;
    readonly specials: boolean | readonly (string | SpecialTile)[];
    readonly slide: boolean;
    readonly tap: boolean;
    readonly tiles: readonly string[];
    readonly jelly?: readonly string[];
    readonly locks?: readonly string[];
    readonly flow?: readonly string[];
    readonly portals: readonly {
        readonly from: Cell;
        readonly to: Cell;
    }[];
    readonly queues: readonly (Cell & {
        readonly tiles: string;
    })[];
    readonly weights: Readonly<Record<string, number>>;
    readonly exits?: readonly Cell[];
    readonly relics?: {
        readonly count: number;
        readonly atOnce: number;
        readonly entries?: readonly Cell[];
    };
    readonly goals: readonly Goal[];
    readonly boosters: Boosters;
    readonly stars?: readonly number[];
}
interface LevelPath {
    readonly cells: readonly (Cell & {
        readonly flow: Gravity;
    })[];
    readonly hasExit: boolean;
}
interface LevelSimulator {
    listMoves(): number;
    actionAt(index: number): Action;
    play(index: number, onStep?: StepListener): void;
    preview(index: number, onStep: StepListener): void;
    fork(seed: Seed): LevelSimulator;
    count(obstacle: Obstacle): number;
    toAttempt(): Attempt;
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
interface Moved<Held = Tile> {
    readonly tile: Held;
    readonly from: Cell;
    readonly to: Cell;
}
interface Piece {
    readonly id: number;
    readonly color: string | null;
    readonly kind: TileKind | "crate" | "moss" | "relic" | (string & {});
    readonly hits?: number;
}
interface Placed<Held = Tile> {
    readonly tile: Held;
    readonly cell: Cell;
}
interface Playtest {
    readonly format: {
        readonly name: "campus-playtest";
        readonly version: number;
    };
    readonly level: Level;
    readonly seed: string;
    readonly bot: BotName;
    readonly ranges: readonly (readonly [
        number,
        number
    ])[];
    readonly attempts: number;
    readonly wins: number;
    readonly winRate: Rate;
    readonly movesPlayed: number;
    readonly budgets: readonly {
        readonly moves: number;
        readonly wins: number;
        readonly winRate: Rate;
    }[];
    readonly scores: Distribution;
    readonly winningScores: Distribution;
    readonly suggestedStars: readonly [
        number,
        number
    ] | null;
    readonly goals: readonly {
        readonly goal: Goal;
        readonly missed: number;
        readonly left: Distribution;
    }[];
    readonly shuffles: number;
    readonly shuffledAttempts: number;
    readonly stuckAttempts: number;
    readonly leftovers: Readonly<Record<Obstacle | "relics" | "any", readonly (readonly number[])[]>>;
}
interface PlaytestOptions {
    readonly level: Level;
    readonly attempts: number;
    readonly seed: Seed;
    readonly bot?: BotName | undefined;
    readonly firstIndex?: number | undefined;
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
interface Rate {
    readonly value: number;
    readonly low: number;
    readonly high: number;
}
interface Simulator {
    listMoves(): number;
    moveAt(index: number): Move;
    play(index: number, onStep?: StepListener): number;
    preview(index: number, onStep: StepListener): void;
    fork(seed: Seed): Simulator;
    redeal(seed: Seed): Simulator;
    toGame(): Game;
}
interface SpecialTile {
    readonly name: string;
    readonly mark: string;
    readonly match?: {
        readonly tiles?: number;
        readonly run?: number;
        readonly along?: "row" | "column";
        readonly shapes?: readonly Shape[];
    };
    readonly takes: readonly string[] | "color";
    readonly effect?: string;
    readonly pairs?: readonly {
        readonly with: readonly string[];
        readonly effect: string;
        readonly takes?: readonly string[];
        readonly spreads?: readonly string[];
    }[];
}
interface StartOptions {
    readonly seed: Seed;
    readonly index?: number | undefined;
}
interface Tile {
    readonly id: number;
    readonly color: string | null;
    readonly kind: TileKind;
}
interface Travel extends Moved<Piece> {
    readonly way: readonly Leg[];
}
type Action = ({
    readonly type: "swap";
} & Move) | {
    readonly type: "tap";
    readonly cell: Cell;
} | {
    readonly type: "hammer";
    readonly cell: Cell;
} | ({
    readonly type: "free-swap";
} & Move) | {
    readonly type: "shuffle";
};
type BoardEvent = ({
    readonly type: "swap";
} & Move) | {
    readonly type: "match";
    readonly matches: readonly Match[];
} | ({
    readonly type: "blast";
} & Blast) | {
    readonly type: "break";
    readonly tiles: readonly Placed[];
} | {
    readonly type: "clear";
    readonly tiles: readonly Placed[];
} | {
    readonly type: "create";
    readonly tiles: readonly Placed[];
} | {
    readonly type: "fall";
    readonly tiles: readonly Moved[];
} | {
    readonly type: "spawn";
    readonly tiles: readonly Moved[];
} | {
    readonly type: "shuffle";
    readonly reason: ShuffleReason;
    readonly recolored: boolean;
    readonly tiles: readonly Moved[];
};
type BotName = "random" | "greedy" | "lookahead";
type Content<Held = Tile> = Held | null | "hole";
type Effect = "row" | "column" | "square" | "color" | "cross" | "wide-cross" | "big-square" | "color-blasters" | "color-bombs" | "board";
type Goal = {
    readonly clear: Obstacle;
} | {
    readonly collect: string;
    readonly count: number;
} | {
    readonly score: number;
};
type Gravity = "down" | "up" | "left" | "right";
type Histogram = readonly (readonly [
    number,
    number
])[];
type LevelEvent = {
    readonly type: "spend";
    readonly cost: "move" | keyof Boosters;
    readonly left: number;
} | ({
    readonly type: "swap";
} & Move) | {
    readonly type: "tap";
    readonly cell: Cell;
} | {
    readonly type: "hammer";
    readonly cell: Cell;
} | {
    readonly type: "match";
    readonly matches: readonly Match[];
} | ({
    readonly type: "blast";
} & Blast<string>) | {
    readonly type: "unlock";
    readonly cells: readonly {
        readonly cell: Cell;
        readonly left: number;
    }[];
} | {
    readonly type: "damage";
    readonly tiles: readonly Placed<Piece>[];
} | {
    readonly type: "break";
    readonly tiles: readonly Placed<Piece>[];
} | {
    readonly type: "clear";
    readonly tiles: readonly Placed<Piece>[];
} | {
    readonly type: "jelly";
    readonly cells: readonly {
        readonly cell: Cell;
        readonly left: number;
    }[];
} | {
    readonly type: "create";
    readonly tiles: readonly Placed<Piece>[];
} | {
    readonly type: "score";
    readonly points: number;
    readonly score: number;
} | {
    readonly type: "goal";
    readonly index: number;
    readonly left: number;
} | {
    readonly type: "fall";
    readonly tiles: readonly Travel[];
} | {
    readonly type: "spawn";
    readonly tiles: readonly Travel[];
} | ({
    readonly type: "collect";
} & Placed<Piece>) | ({
    readonly type: "spread";
    readonly from: Cell;
    readonly replaced: Piece;
} & Placed<Piece>) | {
    readonly type: "shuffle";
    readonly reason: ShuffleReason;
    readonly recolored: boolean;
    readonly tiles: readonly Moved<Piece>[];
} | {
    readonly type: "end";
    readonly status: "won" | "lost";
    readonly stars: number;
};
type Match3ErrorCode = "invalid-option" | "invalid-board" | "invalid-game" | "unplayable-board" | "invalid-move" | "off-board" | "not-adjacent" | "not-swappable" | "no-match" | "invalid-level" | "invalid-attempt" | "invalid-playtest" | "attempt-over" | "no-booster" | "no-target" | "no-shuffle";
type Obstacle = "jelly" | "locks" | "crates" | "stones" | "moss";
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
