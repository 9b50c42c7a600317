import { grouped, listed } from '@campus/input';
import { exitingPiecesOf, pathsOf, USUAL_PACE, type Level, type SpecialTile } from '@campus/match3-engine';
import type { Marker, Match3Piece } from '@campus/match3-view/board';
import { legend, ownSpecialsOf } from '../words';

/** One idea, in a sentence or two. A level teaches those that no earlier level has. */
export interface Lesson {
  readonly title: string;
  readonly text: string;
  readonly picture: Partial<Pick<Match3Piece, 'name' | 'piece' | 'marker' | 'level'>>;
}

interface Row extends Pick<Lesson, 'title'> {
  readonly text: string | ((level: Level) => string);
  readonly picture: Lesson['picture'] | ((level: Level) => Lesson['picture']);
  readonly isIn: (level: Level) => boolean;
}

/** The signs of all that a level draws, queues or drops, or that its pieces become, without the counts in brackets. */
function signsIn({ tiles, queues, pieces, drops = [] }: Level): string {
  const become = pieces.flatMap(({ onBreak = [] }) => onBreak.flatMap((each) => ('piece' in each ? each.piece : [])));
  return [...tiles, ...queues.map((each) => each.tiles), ...drops.map(({ piece }) => piece), ...become]
    .join('')
    .replace(/\(.*?\)/g, '');
}

/** Whether what waits to enter is a piece of the level's own. */
const suppliesOwn = ({ relics, pieces }: Level): boolean => pieces.some(({ name }) => name === relics?.piece);

const rareSpecialIn = (level: Level): SpecialTile | undefined =>
  ownSpecialsOf(level).find(({ colored }) => colored !== false);

const piece = (kind: string, color?: string): Lesson['picture'] => ({ piece: { kind, color } });
const counted = (kind: string, hits: number): Lesson['picture'] => ({ piece: { kind, hits } });
const marker = (kind: Marker['kind']): Lesson['picture'] => ({ marker: { kind } });

const has = ({ specials }: Level, name: string): boolean =>
  typeof specials === 'boolean' ? specials : specials.includes(name);
const draws = (signs: RegExp) => (level: Level) => signs.test(signsIn(level));
const layers = (name: 'jelly' | 'locks' | 'flow', signs: RegExp) => (level: Level) =>
  signs.test(String(level[name] ?? ''));

const LESSONS: readonly Row[] = [
  {
    title: 'Matching',
    text: (level) => `Swap two neighbours to line up three alike. ${legend.aim(level)}`,
    picture: piece('plain', 'R'),
    isIn: () => true,
  },
  {
    title: 'Points',
    text: ({ scoring: { tile } }) =>
      `${tile > 0 ? `Each gem scores ${grouped(tile)}, and more with every step of a cascade` : 'Gems score nothing here'}. A high score earns stars.`,
    picture: piece('plain', 'Y'),
    isIn: ({ goals }) => goals.some((goal) => 'score' in goal),
  },
  {
    title: 'Blasters',
    text: 'Four in a line leave a blaster. Match it, and it sweeps its row or column.',
    picture: piece('row-blaster', 'B'),
    isIn: (level) => has(level, 'row-blaster') || has(level, 'column-blaster'),
  },
  {
    title: 'Bombs',
    text: 'A match with a corner leaves a bomb. Swap any two special gems for a greater blast.',
    picture: piece('bomb', 'G'),
    isIn: (level) => has(level, 'bomb') && draws(/\*/)(level),
  },
  {
    title: 'Colour bombs',
    text: 'Five in a line leave a colour bomb. Swap it with a gem to take all of that colour.',
    picture: piece('color-bomb'),
    isIn: (level) => has(level, 'color-bomb') && draws(/@/)(level),
  },
  {
    title: 'Taps',
    text: 'Here you can press a special gem twice to set it off where it lies. That costs a move.',
    picture: piece('column-blaster', 'P'),
    isIn: ({ tap }) => tap,
  },
  {
    title: 'Jelly',
    text: 'Match the gems that lie on jelly, or blast them, to wipe it away.',
    picture: counted('jelly', 1),
    isIn: layers('jelly', /\d/),
  },
  {
    title: 'Thick jelly',
    text: 'It loses one layer with each gem that goes from it.',
    picture: counted('jelly', 3),
    isIn: layers('jelly', /[23]/),
  },
  {
    title: 'Crates',
    text: 'Match beside a crate, or blast it. It takes up to five hits, and nothing falls through it.',
    picture: counted('crate', 3),
    isIn: draws(/\d/),
  },
  {
    title: 'Locks',
    text: 'A locked piece neither swaps nor falls. A match through it, or a blast, breaks one lock.',
    picture: counted('locks', 3),
    isIn: layers('locks', /\d/),
  },
  {
    title: 'Stones',
    text: 'Stones fall, but cannot be swapped. Match beside one, or blast it.',
    picture: piece('stone'),
    isIn: draws(/%/),
  },
  {
    title: 'Moss',
    text: 'Match beside moss to tear it out. After a move that tears none, it swallows a gem.',
    picture: piece('moss'),
    isIn: draws(/~/),
  },
  {
    title: 'Relics',
    text: 'Clear the way for each relic, until it reaches a green exit.',
    picture: piece('relic'),
    isIn: (level) => exitingPiecesOf(level).includes('relic'),
  },
  {
    title: 'More relics',
    text: 'They wait outside, and enter as others leave.',
    picture: marker('relic entry'),
    isIn: (level) => level.relics !== undefined && !suppliesOwn(level),
  },
  {
    title: 'More to come',
    text: ({ relics }) => `Another ${legend.name(relics!.piece!)} waits outside, and enters as one leaves.`,
    picture: marker('relic entry'),
    isIn: suppliesOwn,
  },
  {
    title: 'Sliding',
    text: 'Here gems slide in from the side, to fill the cells under whatever blocks their fall.',
    picture: piece('plain', 'G'),
    isIn: ({ slide }) => slide,
  },
  {
    title: 'Flow',
    text: 'Gems do not always fall down. They follow the arrows, even round bends.',
    picture: marker('flow'),
    isIn: (level) => level.gravity !== 'down' || layers('flow', /[<>^]/)(level),
  },
  {
    title: 'Portals',
    text: 'What falls into a dark portal comes out of the bright one with the same number.',
    picture: marker('into portal'),
    isIn: ({ portals }) => portals.length > 0,
  },
  {
    title: 'Queues',
    text: 'A grey funnel drops a queue of chosen pieces. Make room for them, and see what comes.',
    picture: marker('queue'),
    isIn: ({ queues }) => queues.length > 0,
  },
  {
    title: 'Rare specials',
    text: 'A gem with a badge is special to this level. Set it off to see what it takes.',
    picture: (level) => ({ level, name: rareSpecialIn(level)!.name }),
    isIn: (level) => rareSpecialIn(level) !== undefined,
  },
  {
    title: 'Squares',
    text: 'Here four alike in a block of 2 × 2 are a match too.',
    picture: piece('plain', 'B'),
    isIn: (level) => ownSpecialsOf(level).some(({ match }) => match?.shapes?.includes('square')),
  },
  {
    title: 'Walls',
    text: 'Nothing swaps, falls or is hit by a match across a wall. Lines of gems and blasts do cross it.',
    picture: marker('wall'),
    isIn: ({ walls = [] }) => walls.length > 0,
  },
  {
    title: 'No entry',
    text: 'No new gems come in at a red sign.',
    picture: marker('no entry'),
    isIn: (level) => level.walls !== undefined && pathsOf(level).some(({ hasEntry }) => !hasEntry),
  },
  {
    title: 'Belts',
    text: 'After each move, all that is on a belt goes one cell on, as the amber arrows point. At a letter, it jumps to the same letter.',
    picture: marker('belt'),
    isIn: ({ belts = [] }) => belts.length > 0,
  },
  {
    title: 'Drops',
    text: 'At a pink sign, other pieces come in among the gems now and then.',
    picture: marker('drop'),
    isIn: ({ drops = [] }) => drops.length > 0,
  },
  {
    title: 'The clock',
    text: `It stops behind a dialog, and while this tab is hidden. While a move plays out, each step costs ${USUAL_PACE.step} seconds, at any speed.`,
    picture: piece('plain', 'W'),
    isIn: ({ seconds }) => seconds !== undefined,
  },
  {
    title: 'Starters',
    text: ({ starters }) =>
      `On the board from the start: ${listed(
        starters!.map((name) => legend.name(name)),
        'and',
      )}.`,
    picture: (level) => ({ level, name: level.starters![0]! }),
    isIn: ({ starters = [] }) => starters.length > 0,
  },
  {
    title: 'The finale',
    text: 'When you win, the special gems go off for points, and then a new one for each move left.',
    picture: (level) => ({ level, name: level.finale![0]! }),
    isIn: ({ finale = [] }) => finale.length > 0,
  },
  {
    title: 'No refill',
    text: 'No random gems come in here, so make every match count.',
    picture: piece('plain', 'O'),
    isIn: ({ refill }) => refill === 'none',
  },
  {
    title: 'Tablets',
    text: 'Tablets match when they bear the same letter.',
    picture: piece('plain', 'A'),
    isIn: (level) =>
      [...level.colors, ...(signsIn(level).match(/[A-Z]/g) ?? [])].some((each) => !(each in legend.words.names)),
  },
  {
    title: 'The hammer',
    text: ({ pieces, layers }) =>
      `Take the hammer, and press any piece ${pieces.length + layers.length > 0 ? 'that a blast would hit' : 'but a relic'}. Boosters cost no move.`,
    picture: piece('hammer'),
    isIn: ({ boosters }) => boosters.hammer > 0,
  },
  {
    title: 'The free swap',
    text: 'It swaps two neighbours with no match, and costs no move.',
    picture: piece('swap'),
    isIn: ({ boosters }) => boosters.swap > 0,
  },
  {
    title: 'The shuffle',
    text: 'It mixes the gems, and costs no move.',
    picture: piece('shuffle'),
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
