// The checker's state while it goes through the facts of a text once, in one interpretation.
import type { Card } from '../../cards/card';
import type { Pickup } from '../../rules/pickups';
import type { Cap, Tie, Win } from '../facts';
import type { GameCase } from '../verdict';
import type { Fault } from './fault';
import type { FollowedGame, KnownSetup } from './followed-game';

/**
 * What may be assumed of a text that can be read in more than one way. Each holds for the whole text or not at all.
 *
 * - `untold`: face-down cards are not told, so the first card shown in a war is the face-up one.
 * - `unseen`: the cards that decide a war are not shown.
 * - `uncounted`: the lines about hidden cards are not one for each card.
 * - `repeats`: a card of the pot may be named again, in other words.
 * - `lists`: the cards that a line lists in a war are not those laid.
 * - `early`: a round's winner is named before its cards.
 * - `ends`: a remark that could be a result is one, and the plays after it are a new game.
 */
export type Assumption = 'untold' | 'unseen' | 'uncounted' | 'repeats' | 'lists' | 'early' | 'ends';

/** What the wordings of a program have turned out to be used for. */
class Conventions {
  /** Of cards outside a war that are no plays: hands, and pots. */
  readonly listings = new Set<string>();
  readonly repeats = new Set<string>();
  readonly openers = new Set<string>();
  readonly pots = new Set<string>();
  readonly ties = new Set<string>();
  readonly results = new Set<string>();
  /** Of lines that tell nothing, and that play has gone on after. */
  readonly harmless = new Set<string>();
  /** How each player's face-down cards are told, from the first war on. */
  readonly faceDown = new Map<number, 'hidden' | 'shown' | 'untold'>();
  /** Whether the cards that decide a war are shown. */
  showsDecidingCards: boolean | null = null;
  /** Where the first war was decided unseen. */
  unseenAt = 0;
  /** Where a card of a war was first given to a player by its place alone. */
  guessedAt = 0;
  /** Under `uncounted`, the lines for a player's hidden cards in a first war and in a further one. */
  readonly hiddenLines: number[] = [];
}

/** A remark that is the result if no other is told. If another is, `otherwise` checks it as a remark about the round. */
interface PossibleResult {
  readonly fact: Win | Tie | Cap;
  readonly line: number;
  readonly otherwise?: () => void;
  /** Whether it is not to be blamed as a wrong result. */
  readonly isLikelierOfRound?: boolean;
}

/** What has been told since the last card was laid. */
export class SinceLastCard {
  /** The wordings of the remarks, with their types. */
  readonly wordings: string[] = [];
  readonly possibleResults: PossibleResult[] = [];
  isPotTold = false;
  /** The line of "game over", or of the cap. */
  endAt = 0;
  resultAt = 0;
  isNewGameTold = false;
  /** The line of a crash, and whether one that names the error may still come. */
  crashAt = 0;
  isCrashVague = false;
}

/** A card of the round, as the text laid it. */
interface Laid {
  readonly player: number;
  readonly card: Card | null;
  readonly wording: string;
}

/** How far a text had been followed. */
export interface Progress {
  readonly rounds: number;
  readonly games: number;
  readonly cases: readonly GameCase[];
}

export interface FaultAt {
  readonly fault: Fault;
  readonly progress: Progress;
}

/** How often the remarks of one wording were right and wrong. */
interface WordingRecord {
  right: number;
  wrong: number;
  /** Of the wrong ones, the ties that the next cards made true. */
  early: number;
  readonly isAmbiguous: boolean;
  first: FaultAt | null;
}

/** A cap that had to be assumed. */
export interface AssumedCap {
  readonly rounds: number;
  /** The number that the text gives for it. */
  readonly told: number | null;
  readonly isAtEndOfDeal: boolean;
}

/** A text of endless strange lines must not fill the memory. */
const MOST_UNREAD_LINES = 1000;

export class CheckState {
  readonly known: KnownSetup;
  /** The assumptions that are made, and those that the text raised. Only these can make another pass differ. */
  readonly assumed: ReadonlySet<Assumption>;
  readonly raised = new Set<Assumption>();
  readonly conventions = new Conventions();
  readonly records = new Map<string, WordingRecord>();
  readonly caps: AssumedCap[] = [];
  /** The pickups that explain the games that are over, and the first card that the named ones did not. */
  pickups: readonly Pickup[];
  pickupFault: FaultAt | null = null;

  /** Null before the first card. */
  game: FollowedGame | null = null;
  /** The line of its first card, and of the result before it unless a new game was announced. */
  gameAt = 0;
  afterResultAt = 0;
  /** The last line that told something of the game. */
  lastAt = 0;
  earlier: Progress = { rounds: 0, games: 0, cases: [] };

  /** The first and the last line that name a round's winner before the first card. */
  earlyWins: readonly number[] = [];
  /** The record of a tie that was told before there was one. */
  earlyTie: WordingRecord | null = null;

  since = new SinceLastCard();
  pot: Laid[] = [];
  /** SinceLastCard the last comparison: the lines for each player's hidden cards, and the wordings of the remarks on its tie. */
  hiddenLines: number[] = [];
  tieWordings: string[] = [];
  /** SinceLastCard the last comparison: new lines that could not be placed, and that may hold what is then missed. */
  unreadLines: { readonly line: number; readonly wording: string; readonly about: 'card' | 'player' | 'anything' }[] =
    [];

  constructor(known: KnownSetup, assumed: readonly Assumption[], pickups: readonly Pickup[]) {
    this.known = known;
    this.assumed = new Set(assumed);
    this.pickups = pickups;
  }

  get progress(): Progress {
    const { earlier, game } = this;
    if (!game) return earlier;
    const cases = [...new Set([...earlier.cases, ...game.cases])];
    return { rounds: earlier.rounds + game.rounds, games: earlier.games + 1, cases };
  }

  assumes(assumption: Assumption): boolean {
    this.raised.add(assumption);
    return this.assumed.has(assumption);
  }

  noteUnread(line: number, wording: string, about: 'card' | 'player' | 'anything'): void {
    if (!this.conventions.harmless.has(wording) && this.unreadLines.length < MOST_UNREAD_LINES) {
      this.unreadLines.push({ line, wording, about });
    }
  }

  /** Starts afresh after the face-up cards have been compared. */
  afterComparison(): void {
    if (this.earlyTie && this.game!.tied.length > 0) this.earlyTie.early++;
    this.earlyTie = null;
    if (this.hiddenLines.length > 0) this.hiddenLines = [];
    if (this.tieWordings.length > 0) this.tieWordings = [];
    if (this.unreadLines.length === 0) return;
    for (const { wording } of this.unreadLines) this.conventions.harmless.add(wording);
    this.unreadLines = [];
  }

  /** Notes whether a remark was right. Its wording is checked at the end, by all its uses: see {@link wrongRemarks}. */
  record(key: string, isAmbiguous: boolean, wrong: (() => Fault) | null): WordingRecord {
    let record = this.records.get(key);
    if (!record) this.records.set(key, (record = { right: 0, wrong: 0, early: 0, isAmbiguous, first: null }));
    record[wrong ? 'wrong' : 'right']++;
    if (wrong) record.first ??= { fault: wrong(), progress: this.progress };
    return record;
  }
}

/**
 * A wording means what it is mostly used for. "War!" above every round is a heading, and "takes" names a winner only in a
 * program where it nearly always does.
 */
export function wrongRemarks({ records }: CheckState): FaultAt[] {
  const counted = [...records.values()].filter(({ right, wrong, early, isAmbiguous }) =>
    isAmbiguous ? right >= 3 * wrong : (right > 0 || early < wrong) && (wrong < 3 || wrong <= right),
  );
  return counted.flatMap(({ first }) => first ?? []);
}
