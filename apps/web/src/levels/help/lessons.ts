// The help on a level: a lesson for each thing that it has, and for nothing else.
import { grouped, listed, plural } from '@campus/input';
import { pathsOf, USUAL_PACE, type Level } from '@campus/match3-engine';
import type { Marker } from '@campus/match3-view/board';
import { capitalized, legend, ownSpecialsOf } from '../things';
import { contentsOf, nameOfSign, type Lesson, type LevelContents } from './contents';
import { ownLessonsIn } from './own-lessons';
import { anyOf, goalsText, joined, subjectOf } from './phrases';
import { blastersText, hasPairs, ourSpecials, pairsText } from './special-lessons';

type Condition = (contents: LevelContents) => boolean;

interface Row extends Pick<Lesson, 'title'> {
  readonly text: string | ((contents: LevelContents) => string);
  readonly picture: Lesson['picture'] | ((contents: LevelContents) => Lesson['picture']);
  readonly isIn: Condition;
  /** Whether a level that has it is the place to bring it in. The default is yes. */
  readonly isFeatured?: Condition;
}

const piece = (kind: string, color?: string): Lesson['picture'] => ({ piece: { kind, color } });
const counted = (kind: string, hits: number): Lesson['picture'] => ({ piece: { kind, hits } });
const marker = (kind: Marker['kind']): Lesson['picture'] => ({ marker: { kind } });
const firstSpecial = ({ level, specials }: LevelContents): Lesson['picture'] => ({ level, name: specials[0]!.name });

const never: Condition = () => false;
const has =
  (name: string): Condition =>
  ({ pieces, layers }) =>
    [...pieces, ...layers].some((each) => each.name === name);
const hasOur =
  (name: RegExp): Condition =>
  (contents) =>
    ourSpecials(contents, name).length > 0;
const shows =
  (name: string, mark: string): Condition =>
  ({ signs, level }) =>
    signs.includes(mark) || (level.starters ?? []).includes(name);

const orBlast = ({ hasBlasts }: LevelContents, words: string): string => (hasBlasts ? `, or ${words}` : '');
/** The greatest digit of a map, counts in brackets aside. A crate that is only grown has no sign, and 1 hit. */
const mostIn = (map: string | readonly string[] = ''): number =>
  Math.max(
    1,
    ...new Set(
      String(map)
        .replace(/\(.*?\)|\D/g, '')
        .split('')
        .map(Number),
    ),
  );

/** Whether what waits to enter is a piece of the level's own. */
const suppliesOwn: Condition = ({ level }) => level.pieces.some(({ name }) => name === level.relics?.piece);

const beltJumps = ({ belts = [] }: Level): boolean =>
  belts.some((ring) =>
    ring.some(({ row, col }, i) => Math.abs(row - ring.at(i - 1)!.row) + Math.abs(col - ring.at(i - 1)!.col) > 1),
  );

const flowsIn = (level: Level): string[] => [
  ...new Set(pathsOf(level).flatMap(({ cells }) => cells.map(({ flow }) => flow))),
];

/** These come before the level's own things. */
const BASICS: readonly Row[] = [
  {
    title: 'Matching',
    text: ({ level }) => `Swap two neighbours to line up three alike. ${legend.aim(level)}`,
    picture: piece('plain', 'R'),
    isIn: () => true,
  },
  {
    title: 'To win',
    text: ({ level }) => capitalized(`${goalsText(level)}.`),
    picture: ({ level }) => ({ level, name: subjectOf(level.goals[0]!) }),
    isIn: ({ level }) => level.goals.length > 0,
    isFeatured: never,
  },
];

const MECHANICS: readonly Row[] = [
  {
    title: 'The clock',
    text: `It stops behind a dialog, and while this tab is hidden. While a move plays out, each step costs ${USUAL_PACE.step} seconds, at any speed.`,
    picture: { icon: 'clock' },
    isIn: ({ level }) => level.seconds !== undefined,
  },
  {
    title: 'Points',
    text: ({ level: { scoring, stars } }) =>
      joined([
        scoring.tile > 0
          ? `Each gem scores ${grouped(scoring.tile)}, and more with every step of a cascade.`
          : 'Gems score nothing here.',
        stars && 'A high score earns stars.',
      ]),
    picture: piece('plain', 'Y'),
    isIn: ({ level: { goals } }) => goals.length === 0 || goals.some((goal) => 'score' in goal),
  },
  {
    title: 'Jelly',
    text: (contents) =>
      `Match the gems that lie on jelly${contents.hasBlasts ? ', or blast them,' : ''} to wipe it away.`,
    picture: counted('jelly', 1),
    isIn: has('jelly'),
  },
  {
    title: 'Thick jelly',
    text: 'It loses one layer with each gem that goes from it.',
    picture: ({ level }) => counted('jelly', mostIn(level.jelly)),
    isIn: ({ level }) => mostIn(level.jelly) > 1,
  },
  {
    title: 'Crates',
    text(contents) {
      const most = mostIn(contents.signs);
      return `Match beside a crate${orBlast(contents, 'blast it')}. It takes ${most > 1 ? 'up to ' : ''}${plural(most, 'hit')}, and nothing falls through it.`;
    },
    picture: ({ signs }) => counted('crate', mostIn(signs)),
    isIn: has('crate'),
  },
  {
    title: 'Locks',
    text: ({ hasBlasts }) =>
      `A locked piece neither swaps nor falls. A match through it${hasBlasts ? ', or a blast,' : ''} breaks one lock.`,
    picture: ({ level }) => counted('locks', mostIn(level.locks)),
    isIn: has('locks'),
  },
  {
    title: 'Stones',
    text: (contents) => `Stones fall, but cannot be swapped. Match beside one${orBlast(contents, 'blast it')}.`,
    picture: piece('stone'),
    isIn: has('stone'),
  },
  {
    title: 'Moss',
    text: ({ pieces }) =>
      joined([
        'Match beside moss to tear it out.',
        pieces.some(({ name, spreads }) => name === 'moss' && spreads) &&
          'After a move that tears none, it swallows a gem.',
      ]),
    picture: piece('moss'),
    isIn: has('moss'),
  },
  {
    title: 'Relics',
    text: 'Clear the way for each relic, until it reaches a green exit.',
    picture: piece('relic'),
    isIn: has('relic'),
  },
  {
    title: 'More relics',
    text: 'They wait outside, and enter as others leave.',
    picture: marker('relic entry'),
    isIn: (contents) => contents.level.relics !== undefined && !suppliesOwn(contents),
  },
  {
    title: 'More to come',
    text: ({ level }) => `Another ${legend.name(level.relics!.piece!)} waits outside, and enters as one leaves.`,
    picture: marker('relic entry'),
    isIn: suppliesOwn,
  },
  {
    title: 'Sliding',
    text: 'Here gems slide in from the side, to fill the cells under whatever blocks their fall.',
    picture: piece('plain', 'G'),
    isIn: ({ level }) => level.slide,
  },
  {
    title: 'Flow',
    text: ({ level }) =>
      flowsIn(level).length > 1
        ? 'Gems do not always fall down. They follow the arrows.'
        : `Here gems fall ${flowsIn(level)[0]!.replace(/left|right/, 'to the $&')}, as the arrows point.`,
    picture: marker('flow'),
    isIn: ({ level }) => flowsIn(level).some((flow) => flow !== 'down'),
  },
  {
    title: 'Portals',
    text: 'What falls into a dark portal comes out of the bright one with the same number.',
    picture: marker('into portal'),
    isIn: ({ level }) => level.portals.length > 0,
  },
  {
    title: 'Queues',
    text: 'A grey funnel drops a queue of chosen pieces. Make room for them, and see what comes.',
    picture: marker('queue'),
    isIn: ({ level }) => level.queues.some(({ tiles }) => tiles.trim() !== ''),
  },
  {
    title: 'Squares',
    text: 'Here four alike in a block of 2 × 2 are a match too.',
    picture: piece('plain', 'B'),
    isIn: ({ level }) => ownSpecialsOf(level).some(({ match }) => match?.shapes?.includes('square')),
  },
  {
    title: 'Walls',
    text: ({ hasBlasts }) =>
      `Nothing swaps, falls or is hit by a match across a wall. Lines of gems${hasBlasts ? ' and blasts' : ''} do cross it.`,
    picture: marker('wall'),
    isIn: ({ level: { walls = [] } }) => walls.length > 0,
  },
  {
    title: 'No entry',
    text: 'No new gems come in at a red sign.',
    picture: marker('no entry'),
    isIn: ({ level }) => pathsOf(level).some(({ hasEntry }) => !hasEntry),
  },
  {
    title: 'Belts',
    text: ({ level }) =>
      joined([
        'After each move, all that is on a belt goes one cell on, as the amber arrows point.',
        beltJumps(level) && 'At a letter, it jumps to the same letter.',
      ]),
    picture: { icon: 'speed' },
    isIn: ({ level: { belts = [] } }) => belts.length > 0,
  },
  {
    title: 'Drops',
    text: (contents) =>
      `At a pink sign, ${anyOf(contents.level.drops!.map((drop) => nameOfSign(contents, drop.piece)))} comes in now and then.`,
    picture: marker('drop'),
    isIn: ({ level: { drops = [] } }) => drops.length > 0,
  },
  {
    title: 'No refill',
    text: 'No random gems come in here, so make every match count.',
    picture: piece('plain', 'O'),
    isIn: ({ level }) => level.refill === 'none',
  },
  {
    title: 'Tablets',
    text: 'Tablets match when they bear the same letter.',
    picture: piece('plain', 'A'),
    isIn: ({ level, signs }) =>
      [...level.colors, ...(signs.match(/[A-Z]/g) ?? [])].some((each) => !(each in legend.words.names)),
  },
  {
    title: 'Blasters',
    text: blastersText,
    picture: (contents) => piece(ourSpecials(contents, /-blaster$/)[0]!.name, 'B'),
    isIn: hasOur(/-blaster$/),
  },
  {
    title: 'Bombs',
    text: (contents) =>
      `${ourSpecials(contents, /^bomb$/)[0]!.match ? 'A match with a corner leaves a bomb. Match it' : 'Match a bomb'}, and it takes 3 × 3 cells.`,
    picture: piece('bomb', 'G'),
    isIn: hasOur(/^bomb$/),
    isFeatured: shows('bomb', '*'),
  },
  {
    title: 'Colour bombs',
    text(contents) {
      const { match } = ourSpecials(contents, /^color-bomb$/)[0]!;
      return `${match ? `Five in a ${match.along ?? 'line'} leave a colour bomb. Swap it` : 'Swap a colour bomb'} with a gem to take all of that colour.`;
    },
    picture: piece('color-bomb'),
    isIn: hasOur(/^color-bomb$/),
    isFeatured: shows('color-bomb', '@'),
  },
  { title: 'Pairs', text: pairsText, picture: firstSpecial, isIn: hasPairs, isFeatured: never },
  {
    title: 'Taps',
    text: 'Here you can press a special gem twice to set it off where it lies. That costs a move.',
    picture: ({ level, specials }) => ({ level, name: specials.at(-1)!.name }),
    isIn: ({ level, specials }) => level.tap && specials.length > 0,
  },
  {
    title: 'Starters',
    text: ({ level }) =>
      `On the board from the start: ${listed(
        [...new Set(level.starters)].map((name) => legend.name(name)),
        'and',
      )}.`,
    picture: ({ level }) => ({ level, name: level.starters![0]! }),
    isIn: ({ level: { starters = [] } }) => starters.length > 0,
  },
  {
    title: 'The finale',
    text: ({ level }) => `When you win, each move left becomes ${anyOf(level.finale!)}, and goes off for points.`,
    picture: ({ level }) => ({ level, name: level.finale![0]! }),
    isIn: ({ level: { finale = [] } }) => finale.length > 0,
  },
  {
    title: 'The hammer',
    text({ pieces, layers }) {
      const proof = [...pieces, ...layers]
        .filter(({ hitBy }) => hitBy && !hitBy.includes('blast'))
        .map(({ name }) => name);
      return `Take the hammer, and press any piece${proof.length > 0 ? ` but ${anyOf(proof)}` : ''}. It costs no move.`;
    },
    picture: piece('hammer'),
    isIn: ({ level }) => level.boosters.hammer > 0,
  },
  {
    title: 'The free swap',
    text: 'It swaps two neighbours with no match, and costs no move.',
    picture: piece('swap'),
    isIn: ({ level }) => level.boosters.swap > 0,
  },
  {
    title: 'The shuffle',
    text: 'It mixes the gems, and costs no move.',
    picture: piece('shuffle'),
    isIn: ({ level }) => level.boosters.shuffle > 0,
  },
];

function lessonsOf(contents: LevelContents, isWanted: (row: Row) => boolean, own: readonly Lesson[]): Lesson[] {
  const from = (rows: readonly Row[]): Lesson[] =>
    rows
      .filter((row) => row.isIn(contents) && isWanted(row))
      .map(({ title, text, picture }) => ({
        title,
        text: typeof text === 'string' ? text : text(contents),
        picture: typeof picture === 'function' ? picture(contents) : picture,
      }));
  return [...from(BASICS), ...own, ...from(MECHANICS)];
}

export const lessonsIn = (level: Level): Lesson[] =>
  lessonsOf(contentsOf(level), () => true, ownLessonsIn(contentsOf(level)));

/** What a level brings in that none before it has. */
export function newLessonsIn(level: Level, earlier: readonly Level[]): Lesson[] {
  const [contents, before] = [contentsOf(level), earlier.map(contentsOf)];
  const features = (row: Row) => (each: LevelContents) => row.isIn(each) && (row.isFeatured?.(each) ?? true);
  const known = new Set(before.flatMap(ownLessonsIn).map(({ title }) => title));
  const own = ownLessonsIn(contents).filter(({ title }) => !known.has(title));
  return lessonsOf(contents, (row) => features(row)(contents) && !before.some(features(row)), own);
}

/** The one new lesson that stands beside the board. A level's own lesson gets that which it names, for its picture. */
export function leadingLessonIn(level: Level, earlier: readonly Level[]): Lesson | undefined {
  const lessons = newLessonsIn(level, earlier);
  const { title = '', text = '' } = level.lesson ?? {};
  const namedIn = (words: string): Lesson | undefined =>
    lessons.find((each) => words.toLowerCase().includes(each.title.toLowerCase().replace(/^.* |s$/g, '')));
  return namedIn(title) ?? namedIn(text) ?? lessons[0];
}
