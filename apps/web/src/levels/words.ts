// What a level's pieces, cells and goals are called. Rows and columns count from 1 here.
import { grouped, plural } from '@campus/input';
import {
  isTile,
  STANDARD_SPECIALS,
  type Attempt,
  type Boosters,
  type Cell,
  type Goal,
  type Level,
  type Move,
  type Piece,
} from '@campus/match3-engine';
import {
  GEM_COLORS,
  itemLookOf,
  labelOf,
  layerLookIn,
  lookIn,
  ownSpecialsOf,
  type Definitions,
  type Look,
} from '../board/look';
import { blockOf, isSameCell, type BoardScene } from '../board/scene.svelte';
import { markerText, type Marker } from './markers';

export const BOOSTER_NAMES: Readonly<Record<keyof Boosters, string>> = {
  hammer: 'Hammer',
  swap: 'Free swap',
  shuffle: 'Shuffle',
};

export const lookOf = (kind: string, color: string | null = null): Look => ({ kind, color });

/** Our pieces and layers, by each name that a goal may give them. */
const OURS = new Map(
  [
    { names: ['jelly'], look: lookOf('jelly-2') },
    { names: ['locks'], look: lookOf('lock-3') },
    { names: ['crates', 'crate'], look: lookOf('crate-2') },
    { names: ['stones', 'stone'], look: lookOf('stone') },
    { names: ['moss'], look: lookOf('moss') },
    { names: ['relics', 'relic', '$'], look: lookOf('relic') },
  ].flatMap(({ names, look }) => names.map((name) => [name, { name: names[0]!, look }])),
);

export const colorName = (letter: string): string => GEM_COLORS[letter] ?? `letter ${letter}`;

export const placeText = ({ row, col }: Cell): string => `row ${row + 1}, column ${col + 1}`;

export function pieceName({ kind, color, hits, countdown, size }: Look): string {
  const noun = kind === 'plain' ? 'gem' : kind === 'color-bomb' ? 'colour bomb' : labelOf(kind);
  return [
    color && colorName(color),
    size?.join(' by '),
    noun,
    hits && `of ${plural(hits, 'hit')}`,
    countdown !== undefined && `with a countdown of ${countdown}`,
  ]
    .filter(Boolean)
    .join(' ');
}

function layerText(scene: BoardScene, name: string, cell: Cell): string | undefined {
  const count = scene.countAt(name, cell);
  if (count === 0) return undefined;
  if (name === 'locks') return plural(count, 'lock');
  const { shape } = layerLookIn(scene.level, name, count);
  if (shape === 'carpet') return `on ${labelOf(name)}`;
  return `${shape === 'over' ? 'under ' : ''}${plural(count, 'layer')} of ${labelOf(name)}`;
}

/** All that is in a cell, its piece first. */
export function cellName(scene: BoardScene, markers: readonly Marker[], cell: Cell): string {
  const content = scene.contentAt(cell);
  const buried = scene.buried.filter((thing) => blockOf(thing, thing.size).some((each) => isSameCell(each, cell)));
  const signs = markers.filter((marker) => isSameCell(marker, cell)).map(markerText);
  const index = scene.curtainAt(cell);
  const opens = scene.level.curtains?.[index]?.opens;
  if (opens && scene.isHidden(cell)) {
    return [`curtain (${leftText({ ...opens, left: scene.curtains[index]!.left })})`, ...signs].join(', ');
  }
  return [
    content === null ? 'empty' : content === 'hole' ? content : pieceName(content),
    opens && 'behind a curtain',
    ...[...scene.layerNames('over'), ...scene.layerNames('under')].map((name) => layerText(scene, name, cell)),
    ...buried.map(({ name }) => `buried ${labelOf(name)}`),
    ...signs,
  ]
    .filter(Boolean)
    .join(', ');
}

const BEHIND_CURTAIN = 'Nothing reaches behind a curtain until it opens.';

/** Why the engine has found two cells not swappable. */
export function swapRefusal(scene: BoardScene, { walls = [] }: Level, { from, to }: Move): string {
  if (scene.isHidden(from) || scene.isHidden(to)) return BEHIND_CURTAIN;
  const isWalled = walls.some((wall) =>
    [from, to].every((cell) => isSameCell(wall.from, cell) || isSameCell(wall.to, cell)),
  );
  return isWalled ? 'Nothing swaps across a wall.' : 'Those two cannot be swapped.';
}

/** Why the engine has refused a hammer on this cell. */
export function hammerRefusal(scene: BoardScene, cell: Cell): string {
  if (scene.isHidden(cell)) return BEHIND_CURTAIN;
  const name = scene.layerNames('over').find((each) => scene.countAt(each, cell)) ?? scene.spriteAt(cell)?.tile.kind;
  return name ? `The hammer does nothing to the ${labelOf(name)}.` : 'There is nothing to break there.';
}

/** The picture of whatever has this name in a level, but for a colour or one of our obstacles. */
export function lookOfName(level: Definitions, name: string): Look {
  if (level.layers?.some((layer) => layer.name === name)) return layerLookIn(level, name, 1);
  const piece = level.pieces?.find((each) => each.name === name);
  if (piece) return lookIn(level, lookOf(name, piece.matches ? '?' : null));
  const special = [...ownSpecialsOf(level), ...STANDARD_SPECIALS].find((each) => each.name === name);
  const effects = level.pieces?.flatMap(({ onHit = [], onBreak = [] }) => [...onHit, ...onBreak]);
  const isItem =
    level.buried?.some((thing) => thing.name === name) || effects?.some((each) => 'item' in each && each.item === name);
  if (!special || isItem) return itemLookOf(name);
  return lookIn(level, lookOf(name, special.takes === 'color' || special.colored === false ? null : '?'));
}

/** What a goal is about, and its picture. A score has none, and only the picture needs the level. */
export function subjectOf(goal: Goal, level: Definitions = {}): { name: string; look: Look | null } {
  if ('score' in goal) return { name: 'points', look: null };
  if ('cover' in goal) return { name: `cells without ${labelOf(goal.cover)}`, look: lookOfName(level, goal.cover) };
  const name = 'clear' in goal ? goal.clear : goal.collect;
  if (/^[A-Z]$/.test(name)) return { name: `${colorName(name)} gems`, look: lookOf('plain', name) };
  return OURS.get(name) ?? { name: pieceName(lookOf(name)), look: lookOfName(level, name) };
}

export const leftText = (goal: Attempt['goals'][number]): string =>
  `${subjectOf(goal).name}: ${goal.left === 0 ? 'done' : `${grouped(goal.left)} to go`}`;

/** What is left of the moves, or of the time. */
export const spareText = ({
  movesLeft,
  secondsLeft,
}: {
  movesLeft: number;
  secondsLeft?: number | undefined;
}): string => (secondsLeft === undefined ? plural(movesLeft, 'move') : plural(Math.ceil(secondsLeft), 'second'));

export const listText = (items: readonly string[]): string => new Intl.ListFormat('en-GB').format(items);

/** Such as "bomb × 2 and colour bomb". */
export function specialsText(names: readonly string[]): string {
  const counted = [...new Set(names)].map((name) => {
    const count = names.filter((each) => each === name).length;
    return `${pieceName(lookOf(name))}${count > 1 ? ` × ${count}` : ''}`;
  });
  return listText(counted);
}

function curtainNews(before: Attempt, { curtains = [], level }: Attempt): string[] {
  return curtains.flatMap(({ left, open }, i) => {
    const [was, curtain] = [before.curtains![i]!, level.curtains![i]!];
    const name = curtains.length > 1 ? `the curtain at ${placeText(curtain)}` : 'the curtain';
    if (open) return was.open ? [] : `${name} has opened`;
    return left === was.left ? [] : `for ${name}, ${leftText({ ...curtain.opens, left })}`;
  });
}

/** The piece whose countdown is the lowest. */
export const nextTimerIn = ({ board }: Attempt): Piece | undefined =>
  board.grid
    .flat()
    .filter((content): content is Piece => isTile(content) && content.countdown !== undefined)
    .sort((a, b) => a.countdown! - b.countdown!)[0];

export const timerName = ({ kind, color }: Piece): string => pieceName({ kind, color });

/** What an action has changed. */
export function newsOf(before: Attempt, after: Attempt): string {
  const timer = after.status === 'playing' ? nextTimerIn(after) : undefined;
  // The words stay while the clock runs on.
  const spare = after.level.seconds ? `that left ${spareText(after)}` : `${spareText(after)} left`;
  const parts = [
    plural(after.score - before.score, 'point'),
    ...after.goals.filter(({ left }, i) => left !== before.goals[i]!.left).map(leftText),
    ...curtainNews(before, after),
    ...(timer ? [`the ${timerName(timer)} is at ${timer.countdown}`] : []),
    ...(after.level.endless ? [] : [spare]),
  ];
  return parts.map((part) => `${capitalized(part)}.`).join(' ');
}

export const capitalized = (text: string): string => text.replace(/^./, (first) => first.toUpperCase());
