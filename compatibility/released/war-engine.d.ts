declare class WarError extends Error {
    readonly name = "WarError";
    readonly code: WarErrorCode;
    constructor(code: WarErrorCode, message: string);
}
declare const DEFAULT_RULES: Rules;
declare const JOKER = 251;
declare const LIMITS: Readonly<{
    cards: 1040;
    ranks: 249;
    rounds: 1000000000;
    games: 1000000000000000;
}>;
declare const PICKUPS: readonly [
    "winner-first",
    "loser-first",
    "player1-first",
    "latest-first",
    "high-first",
    "shuffled",
    "won-pile"
];
declare const WHEN_SHORT: readonly [
    "most-cards",
    "draw",
    "last-card"
];
declare const isRandomPickup: (pickup: Pickup) => boolean;
declare function countDeals(options: Pick<EnumerateOptions, "rules">): number;
declare function createGame(options: GameOptions): Game;
declare function enumerate(options: EnumerateOptions): Census;
declare function formatCard(card: Card): string;
declare function formatDeal(hands: Hands): string;
declare function formatEvent(event: WarEvent): string[];
declare function mergeCensuses(censuses: readonly Census[]): Census;
declare function mergeSummaries(summaries: readonly Summary[]): Summary;
declare function parseCards(text: string): Card[];
declare function parseCensus(json: unknown): Census;
declare function parseDeal(text: string): Hands;
declare function parseSummary(json: unknown): Summary;
declare function playGame(options: GameOptions): Result;
declare function playRound(game: Game): {
    game: Game;
    events: WarEvent[];
};
declare function resolveRules(rules?: Partial<Rules>): Rules;
declare function simulate(options: SimulateOptions): Summary;
declare function transcript(options: GameOptions): Iterable<string>;
export { type Card,
  type Census,
  type Cycle,
  DEFAULT_RULES,
  type EndReason,
  type Engine,
  type EnumerateOptions,
  type Game,
  type GameOptions,
  type GameRange,
  type GameRecord,
  type Hands,
  type Histogram,
  JOKER,
  LIMITS,
  type Lengths,
  type NotableGame,
  PICKUPS,
  type Pickup,
  type Player,
  type RandomState,
  type Rate,
  type Result,
  type Rules,
  type Seed,
  type SimulateOptions,
  type Standing,
  type Suit,
  type Summary,
  WHEN_SHORT,
  WarError,
  type WarErrorCode,
  type WarEvent,
  type Wars,
  type WhenShort,
  countDeals,
  createGame,
  enumerate,
  formatCard,
  formatDeal,
  formatEvent,
  isRandomPickup,
  mergeCensuses,
  mergeSummaries,
  parseCards,
  parseCensus,
  parseDeal,
  parseSummary,
  playGame,
  playRound,
  resolveRules,
  simulate,
  transcript };
interface Card {
    readonly rank: number;
    readonly suit: Suit | null;
}
interface Census {
    readonly format: {
        readonly name: string;
        readonly version: number;
    };
    readonly rules: Omit<Rules, "maxRounds">;
    readonly ranges: readonly GameRange[];
    readonly deals: number;
    readonly wins: readonly [
        number,
        number
    ];
    readonly draws: number;
    readonly endless: number;
    readonly rounds: {
        readonly mean: number | null;
        readonly sum: string;
    };
    readonly longest: {
        readonly rounds: number;
        readonly dealIndex: number;
        readonly hands: Hands;
    } | null;
}
interface Cycle {
    readonly start: number;
    readonly period: number;
}
interface EnumerateOptions {
    readonly rules?: Partial<Rules> | undefined;
    readonly firstIndex?: number | undefined;
    readonly games?: number | undefined;
    readonly engine?: Engine | undefined;
}
interface Game {
    readonly rules: Rules;
    readonly dealt: Hands;
    readonly hands: Hands;
    readonly discards: Hands;
    readonly piles: Hands;
    readonly rounds: number;
    readonly wars: number;
    readonly random: readonly RandomState[];
    readonly coins: readonly number[];
    readonly result: Result | null;
}
interface GameOptions {
    readonly seed?: Seed | undefined;
    readonly gameIndex?: number | undefined;
    readonly hands?: readonly [
        readonly Card[] | string,
        readonly Card[] | string
    ] | undefined;
    readonly p1Holds?: readonly Card[] | string | undefined;
    readonly rules?: Partial<Rules> | undefined;
}
interface GameRange {
    readonly firstIndex: number;
    readonly games: number;
}
interface GameRecord extends Omit<Result, "cycle"> {
    readonly gameIndex: number;
    readonly endless: boolean | null;
    readonly aces: number;
    readonly strength: number;
}
interface Lengths {
    readonly mean: number | null;
    readonly sd: number | null;
    readonly min: number | null;
    readonly median: number | null;
    readonly p90: number | null;
    readonly p99: number | null;
    readonly max: number | null;
    readonly sum: string;
    readonly sumOfSquares: string;
    readonly histogram: Histogram;
}
interface NotableGame {
    readonly gameIndex: number;
    readonly rounds: number;
}
interface Rate {
    readonly value: number;
    readonly low: number;
    readonly high: number;
}
interface Result {
    readonly winner: Player | null;
    readonly reason: EndReason;
    readonly rounds: number;
    readonly wars: number;
    readonly cycle: Cycle | null;
}
interface Rules {
    readonly maxRounds: number;
    readonly faceDown: number;
    readonly pickup: Pickup;
    readonly whenShort: WhenShort;
    readonly ranks: number;
    readonly suits: number;
    readonly jokers: number;
}
interface SimulateOptions {
    readonly games: number;
    readonly seed: Seed;
    readonly firstIndex?: number | undefined;
    readonly rules?: Partial<Rules> | undefined;
    readonly p1Holds?: readonly Card[] | string | undefined;
    readonly cycles?: boolean | undefined;
    readonly onGame?: ((game: GameRecord) => void) | undefined;
    readonly engine?: Engine | undefined;
}
interface Standing {
    readonly games: number;
    readonly wins: readonly [
        number,
        number
    ];
    readonly draws: number;
    readonly winRates: readonly [
        Rate,
        Rate
    ];
}
interface Summary extends Standing {
    readonly format: {
        readonly name: string;
        readonly version: number;
    };
    readonly seed: string;
    readonly rules: Rules;
    readonly p1Holds: string | null;
    readonly ranges: readonly GameRange[];
    readonly capped: number;
    readonly endless: number | null;
    readonly drawRate: Rate;
    readonly endings: Readonly<Record<EndReason, number>>;
    readonly longest: NotableGame | null;
    readonly shortest: NotableGame | null;
    readonly rounds: Lengths;
    readonly wars: Wars;
    readonly byAces: readonly (Standing & {
        readonly aces: number;
    })[];
    readonly byStrength: readonly (Standing & {
        readonly strength: number;
    })[];
}
interface Wars {
    readonly mean: number;
    readonly total: string;
    readonly byDepth: readonly {
        readonly depth: number;
        readonly rounds: string;
    }[];
}
type EndReason = "out-of-cards" | "short-in-war" | "round-cap";
type Engine = "auto" | "kernel" | "readable";
type Hands = readonly [
    readonly Card[],
    readonly Card[]
];
type Histogram = readonly (readonly [
    number,
    number
])[];
type Pickup = (typeof PICKUPS)[number];
type Player = 1 | 2;
type RandomState = readonly [
    number,
    number,
    number,
    number
];
type Seed = string | number;
type Suit = "Clubs" | "Diamonds" | "Hearts" | "Spades";
type WarErrorCode = "invalid-option" | "invalid-rule" | "invalid-card" | "invalid-deal" | "invalid-game" | "invalid-summary" | "game-over" | "different-jobs" | "overlapping-games" | "too-many-deals" | "kernel-unavailable";
type WarEvent = {
    readonly type: "play";
    readonly player: Player;
    readonly card: Card;
} | {
    readonly type: "war";
    readonly depth: number;
} | {
    readonly type: "lay";
    readonly player: Player;
    readonly card: Card;
    readonly faceUp: boolean;
} | {
    readonly type: "reshuffle";
    readonly player: Player;
    readonly cards: readonly Card[];
} | {
    readonly type: "take";
    readonly player: Player;
    readonly cards: readonly Card[];
    readonly wars: number;
} | {
    readonly type: "short";
    readonly players: readonly Player[];
} | {
    readonly type: "end";
    readonly result: Result;
};
type WhenShort = (typeof WHEN_SHORT)[number];
