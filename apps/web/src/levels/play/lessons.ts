import { grouped, plural } from '@campus/input';
import { pathsOf, USUAL_PACE, type Level } from '@campus/match3-engine';
import { GEM_COLORS, labelOf, ownSpecialsOf, type Look } from '../../board/look';
import { hasRelics, signsIn, suppliesOwn, type Marker } from '../markers';
import { lookOf, lookOfName, specialsText } from '../words';

/** One idea, in a sentence or two. A level teaches those that no earlier level has. */
export interface Lesson {
  readonly title: string;
  readonly text: string;
  readonly picture: Look | Marker['kind'];
}

interface Row extends Pick<Lesson, 'title'> {
  readonly text: string | ((level: Level) => string);
  readonly picture: Lesson['picture'] | ((level: Level) => Look);
  readonly isIn: (level: Level) => boolean;
}

export function aimIn({ endless, seconds, goals }: Level): string {
  if (seconds) return `Meet every goal in ${plural(seconds, 'second')}. The clock runs from your first move on.`;
  if (!endless) return 'Meet every goal before your moves run out.';
  return goals.length > 0 ? 'Meet every goal, in as many moves as you like.' : 'Play for points, as long as you like.';
}

const has = ({ specials }: Level, name: string): boolean =>
  typeof specials === 'boolean' ? specials : specials.includes(name);
const draws = (signs: RegExp) => (level: Level) => signs.test(signsIn(level));
const layers = (name: 'jelly' | 'locks' | 'flow', signs: RegExp) => (level: Level) =>
  signs.test(String(level[name] ?? ''));

const LESSONS: readonly Row[] = [
  {
    title: 'Matching',
    text: (level) => `Swap two neighbours to line up three alike. ${aimIn(level)}`,
    picture: lookOf('plain', 'R'),
    isIn: () => true,
  },
  {
    title: 'Points',
    text: ({ scoring: { tile } }) =>
      `${tile > 0 ? `Each gem scores ${grouped(tile)}, and more with every step of a cascade` : 'Gems score nothing here'}. A high score earns stars.`,
    picture: lookOf('plain', 'Y'),
    isIn: ({ goals }) => goals.some((goal) => 'score' in goal),
  },
  {
    title: 'Blasters',
    text: 'Four in a line leave a blaster. Match it, and it sweeps its row or column.',
    picture: lookOf('row-blaster', 'B'),
    isIn: (level) => has(level, 'row-blaster') || has(level, 'column-blaster'),
  },
  {
    title: 'Bombs',
    text: 'A match with a corner leaves a bomb. Swap any two special gems for a greater blast.',
    picture: lookOf('bomb', 'G'),
    isIn: (level) => has(level, 'bomb') && draws(/\*/)(level),
  },
  {
    title: 'Colour bombs',
    text: 'Five in a line leave a colour bomb. Swap it with a gem to take all of that colour.',
    picture: lookOf('color-bomb'),
    isIn: (level) => has(level, 'color-bomb') && draws(/@/)(level),
  },
  {
    title: 'Taps',
    text: 'Here you can press a special gem twice to set it off where it lies. That costs a move.',
    picture: lookOf('column-blaster', 'P'),
    isIn: ({ tap }) => tap,
  },
  {
    title: 'Jelly',
    text: 'Match the gems that lie on jelly, or blast them, to wipe it away.',
    picture: lookOf('jelly-1'),
    isIn: layers('jelly', /\d/),
  },
  {
    title: 'Thick jelly',
    text: 'It loses one layer with each gem that goes from it.',
    picture: lookOf('jelly-3'),
    isIn: layers('jelly', /[23]/),
  },
  {
    title: 'Crates',
    text: 'Match beside a crate, or blast it. It takes up to five hits, and nothing falls through it.',
    picture: lookOf('crate-3'),
    isIn: draws(/\d/),
  },
  {
    title: 'Locks',
    text: 'A locked piece neither swaps nor falls. A match through it, or a blast, breaks one lock.',
    picture: lookOf('lock-3'),
    isIn: layers('locks', /\d/),
  },
  {
    title: 'Stones',
    text: 'Stones fall, but cannot be swapped. Match beside one, or blast it.',
    picture: lookOf('stone'),
    isIn: draws(/%/),
  },
  {
    title: 'Moss',
    text: 'Match beside moss to tear it out. After a move that tears none, it swallows a gem.',
    picture: lookOf('moss'),
    isIn: draws(/~/),
  },
  {
    title: 'Relics',
    text: 'Clear the way for each relic, until it reaches a green exit.',
    picture: lookOf('relic'),
    isIn: hasRelics,
  },
  {
    title: 'More relics',
    text: 'They wait outside, and enter as others leave.',
    picture: 'relic entry',
    isIn: (level) => level.relics !== undefined && !suppliesOwn(level),
  },
  {
    title: 'More to come',
    text: ({ relics }) => `Another ${labelOf(relics!.piece!)} waits outside, and enters as one leaves.`,
    picture: 'relic entry',
    isIn: suppliesOwn,
  },
  {
    title: 'Sliding',
    text: 'Here gems slide in from the side, to fill the cells under whatever blocks their fall.',
    picture: lookOf('plain', 'G'),
    isIn: ({ slide }) => slide,
  },
  {
    title: 'Flow',
    text: 'Gems do not always fall down. They follow the arrows, even round bends.',
    picture: 'flow',
    isIn: (level) => level.gravity !== 'down' || layers('flow', /[<>^]/)(level),
  },
  {
    title: 'Portals',
    text: 'What falls into a dark portal comes out of the bright one with the same number.',
    picture: 'into portal',
    isIn: ({ portals }) => portals.length > 0,
  },
  {
    title: 'Queues',
    text: 'A grey funnel drops a queue of chosen pieces. Make room for them, and see what comes.',
    picture: 'queue',
    isIn: ({ queues }) => queues.length > 0,
  },
  {
    title: 'Rare specials',
    text: 'A gem with a badge is special to this level. Set it off to see what it takes.',
    picture: lookOf('own-special', 'P'),
    isIn: (level) => ownSpecialsOf(level).some(({ colored }) => colored !== false),
  },
  {
    title: 'Squares',
    text: 'Here four alike in a block of 2 × 2 are a match too.',
    picture: lookOf('plain', 'B'),
    isIn: (level) => ownSpecialsOf(level).some(({ match }) => match?.shapes?.includes('square')),
  },
  {
    title: 'Walls',
    text: 'Nothing swaps, falls or is hit by a match across a wall. Lines of gems and blasts do cross it.',
    picture: 'wall',
    isIn: ({ walls = [] }) => walls.length > 0,
  },
  {
    title: 'No entry',
    text: 'No new gems come in at a red sign.',
    picture: 'no entry',
    isIn: (level) => level.walls !== undefined && pathsOf(level).some(({ hasEntry }) => !hasEntry),
  },
  {
    title: 'Belts',
    text: 'After each move, all that is on a belt goes one cell on, as the amber arrows point. At a letter, it jumps to the same letter.',
    picture: 'belt',
    isIn: ({ belts = [] }) => belts.length > 0,
  },
  {
    title: 'Drops',
    text: 'At a pink sign, other pieces come in among the gems now and then.',
    picture: 'drop',
    isIn: ({ drops = [] }) => drops.length > 0,
  },
  {
    title: 'The clock',
    text: `It stops behind a dialog, and while this tab is hidden. While a move plays out, each step costs ${USUAL_PACE.step} seconds, at any speed.`,
    picture: lookOf('plain', 'W'),
    isIn: ({ seconds }) => seconds !== undefined,
  },
  {
    title: 'Starters',
    text: ({ starters }) => `On the board from the start: ${specialsText(starters!)}.`,
    picture: (level) => lookOfName(level, level.starters![0]!),
    isIn: ({ starters = [] }) => starters.length > 0,
  },
  {
    title: 'The finale',
    text: 'When you win, the special gems go off for points, and then a new one for each move left.',
    picture: (level) => lookOfName(level, level.finale![0]!),
    isIn: ({ finale = [] }) => finale.length > 0,
  },
  {
    title: 'No refill',
    text: 'No random gems come in here, so make every match count.',
    picture: lookOf('plain', 'O'),
    isIn: ({ refill }) => refill === 'none',
  },
  {
    title: 'Tablets',
    text: 'Tablets match when they bear the same letter.',
    picture: lookOf('plain', 'A'),
    isIn: (level) => [...level.colors, ...(signsIn(level).match(/[A-Z]/g) ?? [])].some((each) => !GEM_COLORS[each]),
  },
  {
    title: 'The hammer',
    text: ({ pieces, layers }) =>
      `Take the hammer, and press any piece ${pieces.length + layers.length > 0 ? 'that a blast would hit' : 'but a relic'}. Boosters cost no move.`,
    picture: lookOf('hammer'),
    isIn: ({ boosters }) => boosters.hammer > 0,
  },
  {
    title: 'The free swap',
    text: 'It swaps two neighbours with no match, and costs no move.',
    picture: lookOf('swap'),
    isIn: ({ boosters }) => boosters.swap > 0,
  },
  {
    title: 'The shuffle',
    text: 'It mixes the gems, and costs no move.',
    picture: lookOf('shuffle'),
    isIn: ({ boosters }) => boosters.shuffle > 0,
  },
];

export const newLessonsIn = (level: Level, earlier: readonly Level[]): Lesson[] =>
  LESSONS.filter(({ isIn }) => isIn(level) && !earlier.some(isIn)).map(({ title, text, picture }) => ({
    title,
    text: typeof text === 'string' ? text : text(level),
    picture: typeof picture === 'function' ? picture(level) : picture,
  }));

export const lessonsIn = (level: Level): Lesson[] => newLessonsIn(level, []);
