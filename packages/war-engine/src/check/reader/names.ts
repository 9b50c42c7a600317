// Finds what a program calls its players: the words that tell its plays apart.
import { isBlank } from './lines';
import { memoized } from './memoized';
import type { ParsedLine } from './notations';
import { isKnown, LOSES, PLAYS, SAYS_WIN, TAKES, WINS } from './vocabulary';

/** The seat of each name. A name is one word, or a word and a number. `@1` has its own number unless it is here. */
export type Names = ReadonlyMap<string, number>;

export interface Seating {
  readonly names: Names;
  /** Writes the names of a shape as seats, and gives a row of a table the seats of its columns. */
  readonly seat: (shape: string) => string;
}

const DOES = /* @__PURE__ */ new RegExp(
  `^(?!draw$|win$|play$|beat$)(?:${[PLAYS, WINS, LOSES, TAKES].join('|')}|has|holds|does|ran)$`,
);
const MACHINE = /^(?:computer|cpu|dealer|bot|ai|opponent|enemy)$/;
const SAME_PERSON = new Map([
  ['your', 'you'],
  ['yours', 'you'],
  ['my', 'i'],
  ['me', 'i'],
]);

/** One card in a line, and how many lines of the sample have them. */
interface Play {
  /** The words that may be a name, the nearest to the card first. */
  readonly candidates: readonly string[];
  readonly count: number;
}

const wordsOf = (text: string): string[] => text.split(' ').map((word) => SAME_PERSON.get(word) ?? word);

/** Whether a word is followed as a name is, which is all that tells a name such as "A", "Drew" or "100". */
const standsAsName = (words: readonly string[], i: number): boolean =>
  (/^[:,.!?]?$/.test(words[i - 1] ?? '') && /^(?::|card|hand|is|§)$/.test(words[i + 1] ?? '')) ||
  (i > 0 && /^(?::|is|for|to|by)$/.test(words[i - 1]!) && /^(?:[.!:§]|card|is|)$/.test(words[i + 1] ?? '')) ||
  DOES.test(words[i + 1] ?? '');

const isOrdinary = (word: string): boolean => /^\d/.test(word) || isKnown(word);

function candidatesIn(words: readonly string[], isAnyWord = false): string[] {
  if (isAnyWord) return words.filter((word, i) => /^[@\p{L}\d]/u.test(word) && standsAsName(words, i)).toReversed();
  const found = words.flatMap((word, i) => {
    if (/^\d$/.test(word)) return /^\p{L}/u.test(words[i - 1] ?? '') ? [`${words[i - 1]} ${word}`] : [];
    return /^[@\p{L}]/u.test(word) && !isKnown(word) ? [word] : [];
  });
  return found.toReversed();
}

/** Whether a line has cards, and no word that could say whose. */
const namesNobody = (shape: string, isAnyWord = false): boolean => candidatesIn(wordsOf(shape), isAnyWord).length === 0;

function playsIn(shape: string, count: number, isAnyWord: boolean): Play[] {
  const parts = shape.split('§').map((part) => wordsOf(part.trim()));
  const candidates = parts.map((words) => candidatesIn([...words, '§'], isAnyWord));
  const [heading = [], ...between] = candidates.slice(0, -1);
  const isAllFirst =
    between.length > 0 && heading.length > between.length && between.every(({ length }) => length === 0);
  // As in "Ann vs Bo: § vs §".
  if (isAllFirst) {
    return heading
      .slice(0, between.length + 1)
      .toReversed()
      .map((name) => ({ candidates: [name], count }));
  }

  // A name stands before its card, unless nothing does or the card is played by it.
  const first = candidates[0]!.length > 0 && !parts[1]!.slice(0, 3).includes('by') ? 0 : 1;
  const plays = parts.map((_, i) => ({ candidates: candidates[i]!, count }));
  return plays.slice(first, first + parts.length - 1).filter((play) => play.candidates.length > 0);
}

/**
 * The names in a sample that counts each shape's lines, and how many plays the rarest has. Null if the plays do not
 * have a name for each player.
 */
function findNames(
  sample: ReadonlyMap<string, number>,
  players: number,
  isAnyWord: boolean,
): { names: Names; fewest: number } | null {
  const plays = [...sample].flatMap(([shape, count]) => (shape.includes('§') ? playsIn(shape, count, isAnyWord) : []));
  const counts = new Map<string, number>();
  for (const { candidates, count } of plays) {
    for (const word of new Set(candidates)) counts.set(word, (counts.get(word) ?? 0) + count);
  }
  const total = plays.reduce((sum, { count }) => sum + count, 0);
  const winners = new Set(
    [...sample.keys()].flatMap((shape) => (SAYS_WIN.test(shape) ? candidatesIn(wordsOf(shape), isAnyWord) : [])),
  );
  const weight = (word: string): number => counts.get(word)! * (winners.has(word) || word[0] === '@' ? 3 : 1);
  const together = (a: string, b: string): number =>
    plays.reduce(
      (sum, { candidates, count }) => sum + (candidates.includes(a) && candidates.includes(b) ? count : 0),
      0,
    );

  // A word that nearly all plays have, as "slam" or "slams", names nobody.
  const isCommon = (word: string): boolean => counts.get(word)! + (counts.get(otherForm(word)) ?? 0) > 0.8 * total;
  const likely = [...counts.keys()].filter((word) => word[0] === '@' || !isCommon(word));
  const chosen: string[] = [];
  for (const word of likely.sort((a, b) => weight(b) - weight(a)).slice(0, 4 * players)) {
    if (chosen.length < players && chosen.every((name) => together(name, word) <= 0.2 * counts.get(word)!)) {
      chosen.push(word);
    }
  }
  const isNumbered = chosen.length > 0 && chosen.every((name) => name[0] === '@');
  if (chosen.length < players && !isNumbered) return null;

  const firstPlay = (name: string): number => plays.findIndex(({ candidates }) => candidates.includes(name));
  const lines = [...sample.keys()]
    .filter((shape) => shape.includes('§'))
    .map((shape) => ` ${wordsOf(shape).join(' ')} `);
  const firstLine = (name: string): number => lines.findIndex((line) => line.includes(` ${name} `));
  const names = new Map<string, number>();
  const fromZero = counts.has('@0') ? 1 : 0;
  if (fromZero) for (let seat = 0; seat < players; seat++) names.set(`@${seat}`, seat + 1);
  chosen
    .sort((a, b) => firstLine(a) - firstLine(b) || firstPlay(a) - firstPlay(b))
    .forEach((name, i) => {
      const seat = isNumbered ? Number(name.slice(1)) + fromZero : i + 1;
      names.set(name, seat);
      // The rest of "Mary Ann", or of "Player 1 (Ann)", if it also stands where that player wins.
      for (const word of plays[firstPlay(name)]!.candidates) {
        const isTheirs = together(name, word) === counts.get(word) && counts.get(word)! >= counts.get(name)! / 2;
        if (isTheirs && winners.has(word) && !names.has(word) && !isCommon(word)) names.set(word, seat);
      }
    });
  const machine = chosen.length === 2 ? chosen.find((name) => MACHINE.test(name)) : undefined;
  if (machine) {
    const seat = names.get(machine)!;
    for (const name of ['you', 'cpu', 'computer']) {
      if (!names.has(name)) names.set(name, name === 'you' ? 3 - seat : seat);
    }
  }
  return { names, fewest: isNumbered ? Infinity : Math.min(...chosen.map((name) => counts.get(name)!)) };
}

/** A row of a table has a card for each player, and no name before any. */
function isRow(shape: string, players: number): boolean {
  const parts = shape.split(/[§¤]/);
  return (
    parts.length === players + 1 &&
    namesNobody(
      parts
        .slice(0, -1)
        .join(' ')
        .replace(/\p{L}+ \d/gu, ''),
    )
  );
}

/** The names in the heading of a table, in the order of its columns. `above` has the lines above its first row. */
function findColumns(above: readonly string[], all: readonly string[], players: number): string[] | null {
  const namesIn = (shape: string): string[] => [...new Set(candidatesIn(wordsOf(shape)).toReversed())];
  const isNumbered = (name: string): boolean => name[0] === '@';
  const heading = namesIn(above.findLast((shape) => /\p{L}|@/u.test(shape)) ?? '');
  const numbered = [...new Set(all.flatMap(namesIn))].filter(isNumbered).sort();
  return [heading.filter(isNumbered), numbered, heading].find((names) => names.length === players) ?? null;
}

const otherForm = (verb: string): string => (verb.endsWith('s') ? verb.slice(0, -1) : `${verb}s`);

/** Writes each name as `@` and its seat. "Each player" is nobody, even where one of them is called Player. */
function withSeats(shape: string, names: Names): string {
  const words = wordsOf(shape);
  const seated: string[] = [];
  for (let i = 0; i < words.length; i++) {
    const word = words[i]!;
    // "Anns card", but not "both players".
    const owner = /^players$|^.{1,2}$/.test(word) || isKnown(word) ? word : word.replace(/s$/, '');
    const ofTwo = names.get(`${word} ${words[i + 1]}`);
    const isAnyone = word === 'player' && /^(?:each|every|neither|either|no|a|one|other|any)$/.test(words[i - 1] ?? '');
    const isPlainWord = names.has(word) && isOrdinary(word) && !standsAsName(words, i);
    const seat = ofTwo ?? (isAnyone || isPlainWord ? undefined : (names.get(word) ?? names.get(owner)));
    const token = seat === undefined ? word : `@${seat}`;
    if (ofTwo !== undefined) i++;
    if (token[0] !== '@' || token !== seated.at(-1)) seated.push(token);
  }
  return seated.join(' ');
}

/** Counts the lines of each shape. Cards that name nobody are read with the line above them. */
function countShapes(sample: readonly ParsedLine[], isAnyWord: boolean): Map<string, number> {
  const isNameless = memoized((shape) => namesNobody(shape, isAnyWord));
  const counts = new Map<string, number>();
  let above = '';
  for (const { shape, cards } of sample) {
    const whole = above && cards.length > 0 && isNameless(shape) ? `${above} ${shape}` : shape;
    counts.set(whole, (counts.get(whole) ?? 0) + 1);
    if (!isBlank(shape)) above = cards.length > 0 ? '' : shape;
  }
  return counts;
}

/** The plays name their players, unless most of them are the rows of a table. */
export function findSeating(sample: readonly ParsedLine[], players: number, isRankAlone: boolean): Seating | null {
  const isInTable = memoized((shape) => isRow(shape, players));
  const withCards = sample.filter(({ cards }) => cards.length > 0 && cards.length <= players);
  const rows = withCards.filter(({ shape, cards }) => cards.length === players && isInTable(shape));
  // Ranks alone cannot be told from a table's other numbers.
  if (isRankAlone || 2 * rows.length <= withCards.length) {
    const plain = findNames(countShapes(sample, false), players, false);
    const other = plain?.fewest === Infinity ? null : findNames(countShapes(sample, true), players, true);
    // Ordinary words are names only if they explain more of the plays.
    const { names } = (other && other.fewest > (plain?.fewest ?? 0) ? other : plain) ?? {};
    if (!names) return null;
    return { names, seat: memoized((shape) => withSeats(shape, names)) };
  }
  const shapes = sample.map(({ shape }) => shape);
  const columns = findColumns(shapes.slice(0, sample.indexOf(rows[0]!)), [...new Set(shapes)], players);
  if (!columns) return null;
  const isFromOne = columns.every((name) => /^@[1-9]/.test(name));
  const names = new Map(columns.map((name, i) => [name, isFromOne ? Number(name.slice(1)) : i + 1]));
  const seat = (shape: string): string => withSeats(isInTable(shape) ? `${columns.join(' ')} ${shape}` : shape, names);
  return { names, seat: memoized(seat) };
}
