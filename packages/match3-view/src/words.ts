import { grouped, listed, plural } from '@campus/input';
import type { Boosters, EndReason, Gravity } from '@campus/match3-engine';

type Table<Key extends string = string> = Readonly<Record<Key, string>>;

const WAYS: Table<Gravity> = { down: 'below', up: 'above', left: 'on the left', right: 'on the right' };

/** Every word that the elements show or speak. Rows and columns count from 1 here. */
export const ENGLISH = {
  /** By a colour's letter, or by the name of a piece, a special tile, a layer or an item. The default is that name. */
  names: {
    R: 'red',
    G: 'green',
    B: 'blue',
    Y: 'yellow',
    P: 'purple',
    O: 'orange',
    W: 'white',
    '?': 'random',
    plain: 'gem',
    'color-bomb': 'colour bomb',
  } as Table,
  /** For goals, where they differ from `names`. */
  plurals: { plain: 'gems', crate: 'crates', stone: 'stones', relic: 'relics' } as Table,
  number: (value: number): string => grouped(value),
  list: (items: readonly string[]): string => listed(items, 'and'),
  points: (count: number): string => plural(count, 'point'),
  moves: (count: number): string => plural(count, 'move'),
  seconds: (count: number): string => plural(count, 'second'),

  // What is in a cell.
  board: 'Board',
  enlarge: 'Enlarge the board',
  place: (row: number, column: number): string => `row ${row}, column ${column}`,
  letter: (letter: string): string => `letter ${letter}`,
  colored: (color: string, name: string): string => `${color} ${name}`,
  large: (name: string, rows: number, columns: number): string => `${rows} by ${columns} ${name}`,
  withHits: (name: string, hits: number): string => `${name} of ${plural(hits, 'hit')}`,
  withCountdown: (name: string, moves: number): string => `${name} with a countdown of ${moves}`,
  empty: 'empty',
  hole: 'hole',
  locks: (count: number): string => plural(count, 'lock'),
  cover: (name: string, count: number): string => `under ${plural(count, 'layer')} of ${name}`,
  ground: (name: string, count: number): string => `${plural(count, 'layer')} of ${name}`,
  carpet: (name: string): string => `on ${name}`,
  buried: (name: string): string => `buried ${name}`,
  curtain: (goal: string): string => `curtain (${goal})`,
  behindCurtain: 'behind a curtain',
  flow: (way: Gravity): string => `flows ${way}`,
  wall: (side: Gravity): string => `wall ${WAYS[side]}`,
  belt: (way: Gravity): string => `belt moves ${way}`,
  beltTo: (row: number, column: number): string => `belt to row ${row} column ${column}`,
  beltFrom: (row: number, column: number): string => `belt from row ${row} column ${column}`,
  intoPortal: (number: number): string => `into portal ${number}`,
  outOfPortal: (number: number): string => `out of portal ${number}`,
  exit: 'exit',
  queue: 'queue',
  relicEntry: 'relic entry',
  drop: 'drop',
  noEntry: 'no entry',

  // Goals.
  pointsGoal: 'points',
  coverGoal: (name: string): string => `cells without ${name}`,
  toGo: (goal: string, left: number): string => `${goal}: ${left === 0 ? 'done' : `${grouped(left)} to go`}`,
  all: 'all',

  // While a move plays, and after it.
  cascade: (step: number): string => `Cascade × ${step}`,
  shuffling: 'Shuffle',
  finale: 'Finale',
  solved: 'Solved!',
  timeIsUp: 'Time is up',
  bonus: (spare: string, points: string): string => `${spare} left: +${points}`,
  cleared: (count: number): string => `${plural(count, 'piece')} cleared`,
  left: (spare: string): string => `${spare} left`,
  curtainAt: (place: string | null): string => `the curtain${place ? ` at ${place}` : ''}`,
  curtainOpened: (curtain: string): string => `${curtain} has opened`,
  curtainToGo: (curtain: string, goal: string): string => `for ${curtain}, ${goal}`,
  countdownAt: (name: string, moves: number): string => `the ${name} is at ${moves}`,
  /** Makes a sentence of each part of the news. */
  sentence: (text: string): string => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`,

  // Around the board.
  scoreboard: 'Scoreboard',
  goals: 'Goals',
  score: 'Score',
  movesUnit: (count: number): string => (count === 1 ? 'move' : 'moves'),
  timeUnit: 'left',
  starRule: (scores: readonly string[]): string =>
    ['One star for a win', ...scores.map((score, i) => `${i ? 'three' : 'two'} from ${score} points`)].join(', '),
  controls: 'Controls',
  boosters: { hammer: 'Hammer', swap: 'Free swap', shuffle: 'Shuffle' } as Table<keyof Boosters>,
  boostersLeft: (booster: string, count: number): string => `${booster}, ${count} left`,
  hint: 'Hint',
  skip: 'Skip',

  // The line of advice.
  aim: 'Meet every goal before your moves run out.',
  timedAim: (seconds: string): string => `Meet every goal in ${seconds}. The clock runs from your first move on.`,
  endlessAim: 'Meet every goal, in as many moves as you like.',
  noAim: 'Play for points, as long as you like.',
  starters: (list: string): string => `Ready on the board: ${list}.`,
  botPlays: (bot: string): string => `The ${bot} bot plays.`,
  useHammer: 'Press the piece to break.',
  useSwap: 'Swap any two neighbours.',
  hintSwap: 'Hint: swap the two marked pieces.',
  hintTap: 'Hint: press the marked piece twice.',
  hintHammer: 'Hint: press the marked piece.',
  hintBooster: (booster: string): string => `Hint: press the marked button, ${booster}.`,
  inFinale: 'The finale. Press Skip to go straight to the result.',
  lastSeconds: (count: number): string => `The last ${count} seconds.`,
  newBoard: 'A new board.',
  caughtUp: 'This level has gone on in another tab, and this one has caught up.',

  // Refusals.
  noMatch: (costsMoves: boolean): string => `That makes no match${costsMoves ? ', and costs no move' : ''}.`,
  noSwap: 'Those two cannot be swapped.',
  noSwapAtWall: 'Nothing swaps across a wall.',
  noReach: 'Nothing reaches behind a curtain until it opens.',
  noTap: 'That cannot be set off.',
  noHarm: (name: string): string => `The hammer does nothing to the ${name}.`,
  noTarget: 'There is nothing to break there.',
  noShuffle: 'These pieces cannot be shuffled.',

  // The end.
  endings: {
    goals: 'Solved',
    moves: 'Out of moves',
    time: 'Out of time',
    countdown: 'A countdown ran out',
    stuck: 'No match is left',
  } as Table<EndReason>,
  stars: (count: number): string => `${count} of 3 stars`,
  withBonus: (score: string, bonus: string, spare: string): string => `${score}, plus ${bonus} for ${spare} left`,
  withSpare: (spare: string): string => `With ${spare} to spare`,
  onLastMove: 'On the last move',
  inMoves: (moves: string): string => `In ${moves}`,
  nextStar: (score: string): string => `The next star takes ${score}.`,
  countedDown: (name: string): string => `The ${name} has counted down to 0.`,
  stillToGo: 'Still to go:',
  tryAgain: 'Try again',
  seeBoard: 'See the board',
  showResult: 'Show the result',

  // Before a level is there.
  noLevel: 'No level yet.',
  loading: 'Loading…',
  cannotOpen: 'This level cannot be opened',
  startAnew: 'Start anew',
};

/** A whole language. */
export type Words = typeof ENGLISH;

/** Any part of a language. The rest stays English. */
export type Translation = {
  readonly [Key in keyof Words]?: Words[Key] extends string | ((...given: never[]) => string)
    ? Words[Key] | string
    : Partial<Words[Key]>;
};

/** A text may stand for a function, with `{0}`, `{1}` and so on for its arguments, so that JSON can hold a language. */
const phraseOf =
  (text: string) =>
  (...given: unknown[]): string =>
    text.replace(/\{(\d)\}/g, (_, i: number) => String(given[i]));

export function wordsOf(own: Translation): Words {
  const given = Object.fromEntries(
    Object.entries(own).flatMap(([key, value]: [string, unknown]) => {
      const isPhrase = typeof value === 'string' && typeof ENGLISH[key as keyof Words] === 'function';
      return value === undefined || value === null ? [] : [[key, isPhrase ? phraseOf(value) : value]];
    }),
  );
  return {
    ...ENGLISH,
    ...given,
    names: { ...ENGLISH.names, ...own.names },
    plurals: { ...ENGLISH.plurals, ...own.names, ...own.plurals },
    boosters: { ...ENGLISH.boosters, ...own.boosters },
    endings: { ...ENGLISH.endings, ...own.endings },
  } as Words;
}
