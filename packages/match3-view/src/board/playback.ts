// Turns the engine's events into changes of what is on a board. Times are milliseconds at normal speed, and the style
// sheet's durations are the same numbers.
import type { BoardEvent, Cell, LevelEvent, Move, Moved, Piece, Placed, Travel } from '@campus/match3-engine';
import { areNeighbours } from '../cells';
import type { Legend } from '../legend';
import type { Contents, Sprite } from './contents';
import { durationOf } from './motion';

/** An event of a plain game's, or of a level's. */
export type GameEvent = BoardEvent | LevelEvent;

/** Changes a scene step by step, and yields the milliseconds to wait after each, at normal speed. */
export type Script = Generator<number, void, void>;

/** A game's sounds. Each is called with the step of the cascade, which is 0 outside one. */
export type Sounds = {
  readonly [
    Name in 'pick' | 'swap' | 'refuse' | 'match' | 'blast' | 'hit' | 'gain' | 'place' | 'shuffle' | 'win' | 'lose'
  ]?: (step: number) => void;
};

/** What playback needs of a `BoardScene`. */
export interface Scene {
  readonly contents: Contents;
  readonly legend: Legend;
  banner: string;
  step: number;
  sound(name: keyof Sounds): void;
}

const SWAP = 220;
const LIGHT = 200;
const POSE = 280;
const LAND = 60;
const SEEK = 520;
const OPEN = 500;
const BANNER = 900;
/** A belt moves as slowly as a fall of so many cells. */
const BELT_TICKS = 6;

function setPose({ contents }: Scene, tiles: readonly Placed<Piece>[], pose: Sprite['pose']): number {
  for (const { tile, cell } of tiles) contents.put(tile, cell, { pose });
  return POSE;
}

export function poseAt(scene: Scene, cells: readonly Cell[], pose: Sprite['pose']): number {
  const sprites = cells.flatMap((cell) => scene.contents.spriteAt(cell) ?? []);
  return setPose(
    scene,
    sprites.map((sprite) => ({ tile: sprite.tile, cell: sprite })),
    pose,
  );
}

function replace(scene: Scene, old: readonly Placed<Piece>[], tiles: readonly Placed<Piece>[]): number {
  setPose(scene, old, 'fizzling');
  return setPose(scene, tiles, 'growing');
}

export function swap(scene: Scene, { from, to }: Move): number {
  const { contents } = scene;
  const [picked, other] = [contents.spriteAt(from), contents.spriteAt(to)];
  if (picked) contents.put(picked.tile, to);
  if (other) contents.put(other.tile, from);
  return SWAP;
}

function gain({ contents }: Scene, cell: Cell, text: string): number {
  contents.gains = [...contents.gains, { cell, text }];
  return POSE;
}

function announce(scene: Scene, banner: string): number {
  scene.banner = banner;
  return BANNER;
}

/** A plain game's piece has no way of its own, and goes straight. Where a belt jumps, its load goes as through a portal. */
function travelsOf(event: GameEvent): Travel[] {
  if (event.type !== 'fall' && event.type !== 'spawn' && event.type !== 'belt') return [];
  const isBelt = event.type === 'belt';
  return event.tiles.map((load: Moved<Piece>): Travel => {
    const by = isBelt && !areNeighbours(load.from, load.to) ? 'portal' : 'flow';
    return { way: [{ ...load.to, by, start: 0, end: isBelt ? BELT_TICKS : 1 }], ...load };
  });
}

function startMoving({ contents }: Scene, event: GameEvent, ticks: number): number {
  const travels = travelsOf(event);
  // All covers are lifted before any is put down, since one may come to where another was.
  const covers = travels.flatMap(({ cover, from, to }) =>
    cover ? { cover, from, to, count: contents.countAt(cover, from) } : [],
  );
  for (const { cover, from } of covers) contents.setCounts({ layer: cover, cells: [{ cell: from, left: 0 }] });
  for (const { cover, to, count } of covers) contents.setCounts({ layer: cover, cells: [{ cell: to, left: count }] });
  for (const { tile, from, to, way } of travels) {
    contents.put(tile, to, { motion: { from, way, ticks, isNew: event.type === 'spawn' } });
  }
  return travels.length > 0 ? durationOf(ticks) + LAND : 0;
}

/** Starts to show an event, and says how long that takes. */
function begin(scene: Scene, event: GameEvent, ticks: number): number {
  const { contents, legend } = scene;
  const { words } = legend;
  switch (event.type) {
    case 'swap':
      return swap(scene, event);
    case 'hammer':
      contents.hammer = event.cell;
      return 2 * SWAP;
    case 'match':
      scene.step = event.step;
      contents.blasts = contents.gains = [];
      return 0;
    case 'blast':
      contents.blasts = [...contents.blasts, event];
      return POSE;
    case 'unlock':
    case 'jelly':
    case 'peel':
    case 'lay':
      contents.setCounts(event);
      if (!contents.layerNames('over').includes(event.layer)) return POSE;
      return poseAt(
        scene,
        event.cells.flatMap(({ cell }) => (contents.spriteAt(cell)?.pose === 'lit' ? [] : cell)),
        event.type === 'lay' ? 'covered' : 'shaken',
      );
    case 'countdown':
    case 'damage':
      return setPose(scene, event.tiles, 'shaken');
    case 'break':
    case 'clear':
      return setPose(scene, event.tiles, 'fizzling');
    case 'create':
    case 'become':
      return setPose(scene, event.tiles, 'growing');
    case 'give':
      return gain(scene, event.cell, `+${event.count} ${legend.name(event.item)}`);
    case 'dig':
      contents.dug[event.index] = true;
      return gain(scene, event.cell, `+1 ${legend.name(event.item)}`);
    case 'place':
      return replace(scene, event.replaced, [event]);
    case 'convert':
    case 'spread':
      return replace(scene, [{ tile: event.replaced, cell: event.cell }], [event]);
    case 'fall':
    case 'spawn':
    case 'belt':
      return startMoving(scene, event, ticks);
    case 'collect':
      return setPose(scene, [event], 'leaving');
    case 'curtain':
      contents.curtains[event.index] = { ...contents.curtains[event.index]!, left: event.left };
      return 0;
    case 'open':
      contents.curtains[event.index] = { left: 0, open: true };
      // What stood in for the curtain was never seen.
      setPose(scene, event.replaced, 'fizzling');
      contents.settle();
      setPose(scene, event.tiles, 'growing');
      event.covers.forEach((cover) => contents.setCounts(cover));
      return OPEN;
    case 'shuffle':
      for (const { tile, to } of event.tiles) contents.put(tile, to);
      return announce(scene, words.shuffling);
    case 'finale':
      return announce(scene, words.finale);
    case 'bonus': {
      const text = words.bonus(legend.spare(event.moves, event.seconds), words.number(event.points));
      contents.finale = null;
      contents.gains = [];
      return gain(scene, { row: 0, col: (contents.state.board.cols - 1) / 2 }, text) + LIGHT;
    }
    case 'end':
      contents.finale = null;
      return announce(scene, event.reason === 'goals' ? words.solved : event.reason === 'time' ? words.timeIsUp : '');
    case 'spend':
    case 'tap':
    case 'wait':
    case 'fly':
    case 'score':
    case 'goal':
      return 0;
  }
}

const SOUNDS: Partial<Record<GameEvent['type'], keyof Sounds>> = {
  swap: 'swap',
  belt: 'swap',
  match: 'match',
  blast: 'blast',
  hammer: 'hit',
  damage: 'hit',
  break: 'hit',
  give: 'gain',
  dig: 'gain',
  collect: 'gain',
  open: 'gain',
  finale: 'gain',
  place: 'place',
  shuffle: 'shuffle',
};

const soundOf = (event: GameEvent): keyof Sounds | undefined =>
  event.type === 'end' ? (event.status === 'won' ? 'win' : 'lose') : SOUNDS[event.type];

/** Starts some events together. Each sound is played once. */
function beginAll(scene: Scene, events: readonly GameEvent[]): number {
  const ticks = events.flatMap(travelsOf).reduce((most, { way }) => Math.max(most, way.at(-1)!.end), 0);
  const duration = events.reduce((most, event) => Math.max(most, begin(scene, event, ticks)), 0);
  for (const name of new Set(events.map(soundOf))) if (name) scene.sound(name);
  return duration;
}

/** Splits the events before the first of a type from the rest, which is empty if there is none. */
function splitAt(events: readonly GameEvent[], type: GameEvent['type']): [GameEvent[], GameEvent[]] {
  const index = events.findIndex((event) => event.type === type);
  return index < 0 ? [[...events], []] : [events.slice(0, index), events.slice(index)];
}

/** Plays one group of `beatsOf`. Its seekers fly first, all together, and its cleared tiles light up before they go. */
export function* playBeat(
  scene: Scene,
  beat: readonly GameEvent[],
  flightOf?: (cell: Cell) => string | undefined,
): Script {
  const { contents } = scene;
  contents.marks = [];
  const [launch, landing] = splitAt(beat, 'fly');
  if (landing.length > 0) {
    beginAll(scene, launch);
    contents.flights = landing.filter((event) => event.type === 'fly');
    yield SEEK;
    contents.flights = contents.blasts = [];
  }

  const [strikes, rest] = splitAt(landing.length > 0 ? landing : launch, 'clear');
  const cleared = rest.flatMap<Placed<Piece>>((event) => (event.type === 'clear' ? event.tiles : []));
  let duration = beginAll(scene, strikes);
  if (rest.length > 0) {
    setPose(scene, cleared, 'lit');
    yield LIGHT;
    duration = beginAll(scene, rest);
    for (const { tile, cell } of cleared) {
      const flight = flightOf?.(cell);
      if (flight) contents.put(tile, cell, { pose: 'flying', flight });
    }
  }
  if (duration > 0) yield duration;

  contents.settle();
  scene.banner = '';
  if (beat[0]?.type === 'finale') contents.finale = beat[0].moves;
}
