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
    players: 52;
    transcript: 100000000;
}>;
declare const PICKUPS: readonly [
    "winner-first",
    "loser-first",
    "player1-first",
    "latest-first",
    "high-first",
    "shuffled",
    "won-pile",
    "as-laid",
    "low-first"
];
declare const RULE_TABLE: Readonly<Record<keyof Rules, RuleSpec>>;
declare const WHEN_SHORT: readonly [
    "most-cards",
    "draw",
    "last-card"
];
declare const isRandomPickup: (pickup: Pickup) => boolean;
declare function checkTranscript(text: string, options?: CheckOptions): Verdict;
declare function countDeals(options: Pick<EnumerateOptions<number>, "rules">): number;
declare function createGame(options: GameOptions): Game;
declare function createGame<N extends number = 2>(options: GameOptions<N, Pickup | PickupFunction>): Game<N>;
declare function enumerate(options: EnumerateOptions): Census;
declare function enumerate<N extends number = 2>(options: EnumerateOptions<N>): Census<N>;
declare function formatCard(card: Card): string;
declare function formatDeal(hands: Hands<number>): string;
declare function formatEvent(event: WarEvent<number>): string[];
declare function mergeCensuses(censuses: readonly Census[]): Census;
declare function mergeCensuses<N extends number = 2>(censuses: readonly Census<N>[]): Census<N>;
declare function mergeSummaries(summaries: readonly Summary[]): Summary;
declare function mergeSummaries<N extends number = 2>(summaries: readonly Summary<N>[]): Summary<N>;
declare function parseCards(text: string): Card[];
declare function parseCensus(json: unknown): Census;
declare function parseCensus<N extends number = 2>(json: unknown): Census<N>;
declare function parseDeal(text: string): Hands;
declare function parseDeal<N extends number = 2>(text: string, options: {
    readonly players?: N | undefined;
    readonly onTitle?: ((line: number) => void) | undefined;
}): Hands<N>;
declare function parseSummary(json: unknown): Summary;
declare function parseSummary<N extends number = 2>(json: unknown): Summary<N>;
declare function playGame(options: GameOptions): Result;
declare function playGame<N extends number = 2>(options: GameOptions<N, Pickup | PickupFunction>): Result<N>;
declare function playRound(game: Game): {
    game: Game;
    events: WarEvent[];
};
declare function playRound<N extends number = 2>(game: Game<N>): {
    game: Game<N>;
    events: WarEvent<N>[];
};
declare function resolveRules(rules?: Partial<Rules>): Rules;
declare function resolveRules<N extends number = 2>(rules?: Partial<Rules<N, Pickup | PickupFunction>>): Rules<N>;
declare function simulate(options: SimulateOptions): Summary;
declare function simulate<N extends number = 2>(options: SimulateOptions<N, Pickup | PickupFunction>): Summary<N>;
declare function transcript(options: GameOptions<number, Pickup | PickupFunction>): Iterable<string>;
export { type Card,
  type Census,
  type CheckOptions,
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
  type PerPlayer,
  type Pickup,
  type PickupFunction,
  type Player,
  type Pot,
  RULE_TABLE,
  type RandomState,
  type Rate,
  type Result,
  type RuleSpec,
  type Rules,
  type Seed,
  type SimulateOptions,
  type Standing,
  type Suit,
  type Summary,
  type Verdict,
  WHEN_SHORT,
  WarError,
  type WarErrorCode,
  type WarEvent,
  type Wars,
  type WhenShort,
  checkTranscript,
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
interface Census<out N extends number = 2> {
    readonly format: {
        readonly name: string;
        readonly version: number;
    };
    readonly rules: Omit<Rules<N>, "maxRounds">;
    readonly ranges: readonly GameRange[];
    readonly deals: number;
    readonly wins: PerPlayer<number, N>;
    readonly draws: number;
    readonly endless: number;
    readonly firstEndless?: {
        readonly dealIndex: number;
        readonly hands: Hands<N>;
    };
    readonly rounds: {
        readonly mean: number | null;
        readonly sum: string;
    };
    readonly longest: {
        readonly rounds: number;
        readonly dealIndex: number;
        readonly hands: Hands<N>;
    } | null;
}
interface CheckOptions {
    readonly hands?: readonly (readonly Card[] | string)[] | undefined;
    readonly rules?: Partial<Rules<number, Pickup | PickupFunction>> | undefined;
}
interface Cycle {
    readonly start: number;
    readonly period: number;
}
interface EnumerateOptions<N extends number = 2> {
    readonly rules?: Partial<Rules<N>> | undefined;
    readonly firstIndex?: number | undefined;
    readonly games?: number | undefined;
    readonly engine?: Engine | undefined;
}
interface Game<out N extends number = 2> {
    readonly rules: Rules<N>;
    readonly dealt: Hands<N>;
    readonly hands: Hands<N>;
    readonly discards: Hands<N>;
    readonly piles: Hands<N>;
    readonly rounds: number;
    readonly wars: number;
    readonly random: readonly RandomState[];
    readonly coins: readonly number[];
    readonly result: Result<N> | null;
}
interface GameOptions<N extends number = 2, Way = Pickup> {
    readonly seed?: Seed | undefined;
    readonly gameIndex?: number | undefined;
    readonly hands?: (PerPlayer<readonly Card[] | string, N> & {
        readonly length: N;
    }) | undefined;
    readonly rules?: Partial<Rules<N, Way>> | undefined;
    readonly p1Holds?: readonly Card[] | string | undefined;
    readonly from?: Game<N> | undefined;
}
interface GameRange {
    readonly firstIndex: number;
    readonly games: number;
}
interface GameRecord<out N extends number = 2> extends Omit<Result<N>, "cycle"> {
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
interface Pot {
    readonly winner: number;
    readonly cards: Card[];
    readonly piles: readonly (readonly Card[])[];
}
interface Rate {
    readonly value: number;
    readonly low: number;
    readonly high: number;
}
interface Result<out N extends number = 2> {
    readonly winner: Player<N> | null;
    readonly reason: EndReason;
    readonly rounds: number;
    readonly wars: number;
    readonly cycle: Cycle | null;
}
interface Rules<N extends number = 2, Way = Pickup> {
    readonly maxRounds: number;
    readonly faceDown: number;
    readonly pickup: Way;
    readonly whenShort: WhenShort;
    readonly ranks: number;
    readonly suits: number;
    readonly jokers: number;
    readonly players?: N | undefined;
    readonly pickups?: readonly (Pickup | PickupFunction)[] | undefined;
    readonly aceLow?: boolean | undefined;
    readonly lowestBeatsHighest?: boolean | undefined;
    readonly atCap?: "draw" | "most-cards" | undefined;
}
interface SimulateOptions<N extends number = 2, Way = Pickup> extends Pick<GameOptions<N, Way>, "rules" | "p1Holds" | "from"> {
    readonly games: number;
    readonly seed: Seed;
    readonly firstIndex?: number | undefined;
    readonly cycles?: boolean | undefined;
    readonly onGame?: ((game: GameRecord<N>) => void) | undefined;
    readonly engine?: Engine | undefined;
}
interface Standing<out N extends number = 2> {
    readonly games: number;
    readonly wins: PerPlayer<number, N>;
    readonly draws: number;
    readonly winRates: PerPlayer<Rate, N>;
}
interface Summary<out N extends number = 2> extends Standing<N> {
    readonly format: {
        readonly name: string;
        readonly version: number;
    };
    readonly seed: string;
    readonly rules: Rules<N>;
    readonly p1Holds: string | null;
    readonly from?: {
        readonly rounds: number;
        readonly hands: PerPlayer<string, N>;
        readonly discards: PerPlayer<string, N>;
    };
    readonly ranges: readonly GameRange[];
    readonly capped: number;
    readonly endless: number | null;
    readonly firstEndless?: number;
    readonly drawRate: Rate;
    readonly endings: Readonly<Record<EndReason, number>>;
    readonly longest: NotableGame | null;
    readonly shortest: NotableGame | null;
    readonly rounds: Lengths;
    readonly wars: Wars;
    readonly byAces: readonly (Standing<N> & {
        readonly aces: number;
    })[];
    readonly byStrength: readonly (Standing<N> & {
        readonly strength: number;
    })[];
}
interface Verdict {
    readonly valid: boolean;
    readonly line: number | null;
    readonly problem: string | null;
    readonly pickups: readonly Pickup[];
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
type Hands<N extends number = 2> = PerPlayer<readonly Card[], N>;
type Histogram = readonly (readonly [
    number,
    number
])[];
type PerPlayer<Item, N extends number = 2> = N extends 2 ? readonly [
    Item,
    Item
] : readonly Item[];
type Pickup = (typeof PICKUPS)[number];
type PickupFunction = (pot: Pot) => readonly Card[];
type Player<N extends number = 2> = N extends 2 ? 1 | 2 : number;
type RandomState = readonly [
    number,
    number,
    number,
    number
];
type RuleSpec = {
    readonly label: string;
    readonly help: string;
    readonly isOptional?: true;
} & ({
    readonly kind: "count";
    readonly standard: number;
    readonly min: number;
    readonly max?: number;
} | {
    readonly kind: "choice";
    readonly standard: string;
    readonly choices: readonly string[];
} | {
    readonly kind: "switch";
    readonly standard: false;
} | {
    readonly kind: "each";
    readonly standard: undefined;
    readonly choices: readonly string[];
});
type Seed = string | number;
type Suit = "Clubs" | "Diamonds" | "Hearts" | "Spades";
type WarErrorCode = "invalid-option" | "invalid-rule" | "invalid-card" | "invalid-deal" | "invalid-game" | "invalid-summary" | "game-over" | "different-jobs" | "overlapping-games" | "too-many-deals" | "transcript-too-long" | "kernel-unavailable";
type WarEvent<N extends number = 2> = {
    readonly type: "play";
    readonly player: Player<N>;
    readonly card: Card;
} | {
    readonly type: "war";
    readonly depth: number;
} | {
    readonly type: "lay";
    readonly player: Player<N>;
    readonly card: Card;
    readonly faceUp: boolean;
} | {
    readonly type: "reshuffle";
    readonly player: Player<N>;
    readonly cards: readonly Card[];
} | {
    readonly type: "take";
    readonly player: Player<N>;
    readonly cards: readonly Card[];
    readonly wars: number;
} | {
    readonly type: "short";
    readonly players: readonly Player<N>[];
} | (N extends 2 ? never : {
    readonly type: "out";
    readonly player: number;
}) | {
    readonly type: "end";
    readonly result: Result<N>;
};
type WhenShort = (typeof WHEN_SHORT)[number];
