// Turns the engine's events into changes of a scene. Each function yields the milliseconds to wait at normal speed; the
// style sheets' durations are the same numbers.
import type { BoardEvent, Cell, LevelEvent, Move, Moved, Piece, Placed, Travel } from '@campus/match3-engine';
import { labelOf } from './look';
import { areNeighbours, isSameCell, spriteOf, type BoardScene, type Position, type Sprite } from './scene.svelte';
import { sound } from './sound';
import { durationOf } from './way';

export type Script = Generator<number, void, void>;
type Event = BoardEvent | LevelEvent;

const SWAP = 220;
const LIGHT = 200;
const FLY = 280;
const LAND = 60;
const ARRIVE = 400;
const SEEK = 520;
const OPEN = 500;
/** A belt moves as slowly as a fall of so many cells. */
const BELT_TICKS = 6;

/** These are shown together with whatever came before them. */
const AT_ONCE: readonly Event['type'][] = [
  ...(['blast', 'unlock', 'damage', 'break', 'clear', 'jelly', 'peel', 'lay'] as const),
  ...(['give', 'dig', 'score', 'goal', 'curtain', 'fly', 'wait'] as const),
];
const GOING: readonly Sprite['pose'][] = ['flying', 'fizzling', 'leaving'];

/** Shows a bot's move, cell by cell, before it is made. */
export function* announce(scene: BoardScene, cells: readonly Cell[]): Script {
  yield 350;
  for (const cell of cells) {
    scene.marks = [...scene.marks, cell];
    sound.pick();
    yield 450;
  }
}

export function* slideBack(scene: BoardScene, { from, to }: Move): Script {
  scene.swap(from, to);
  sound.swap();
  yield SWAP + 40;
  scene.swap(from, to);
  sound.refuse();
  yield SWAP;
}

/** A swap of something that cannot move. */
export function* balk(scene: BoardScene, { from, to }: Move): Script {
  poseAt(scene, [from, to], 'shaken');
  sound.refuse();
  yield* finish(scene);
}

/** Pieces take the place of tiles, and locks close on them. */
export function* bringPieces(scene: BoardScene, placements: readonly (Placed<Piece> & { locks: number })[]): Script {
  yield* finish(scene);
  const cells = placements.map(({ cell }) => cell);
  const [locked, made] = [placements.filter(({ locks }) => locks > 0), placements.filter(({ locks }) => locks === 0)];
  poseAt(scene, cells, 'fizzling');
  strikePose(scene, locked, 'shaken');
  strikePose(scene, made, 'growing');
  scene.setCounts(
    'locks',
    locked.map(({ cell, locks }) => ({ cell, left: locks })),
  );
  scene.arrivals = cells;
  scene.step = 0;
  scene.owed = ARRIVE;
  sound[made.some(({ tile }) => tile.kind.includes('bomb')) ? 'ability' : 'thud']();
  yield* finish(scene);
  scene.arrivals = [];
}

/** The whole board gives way to another. */
export function* redeal(scene: BoardScene, position: Position): Script {
  yield* finish(scene);
  poseAt(scene, scene.sprites, 'fizzling');
  scene.layers = {};
  scene.banner = 'A new board';
  sound.blast();
  yield 1100;
  scene.place(position);
}

/** Waits for what has begun to move, and takes away what has gone. */
export function* finish(scene: BoardScene): Script {
  if (scene.owed === 0) return;
  yield scene.owed;
  scene.owed = scene.ticks = 0;
  scene.sprites = scene.sprites.filter(({ pose }) => !GOING.includes(pose));
  scene.update(({ pose, journey }) =>
    journey || pose !== 'resting' ? { pose: 'resting', journey: undefined } : undefined,
  );
}

function strikePose(scene: BoardScene, tiles: readonly Placed<Piece>[], pose: Sprite['pose']): void {
  scene.put(tiles.map(({ tile, cell }) => ({ ...spriteOf(tile, cell), pose })));
  scene.owed = FLY;
}

function poseAt(scene: BoardScene, cells: readonly Cell[], pose: Sprite['pose']): void {
  scene.update((sprite) => (cells.some((cell) => isSameCell(cell, sprite)) ? { pose } : undefined));
  scene.owed = FLY;
}

/** All are lifted before any is put down, since one may come to where another was. */
function carryCovers(scene: BoardScene, travels: readonly (Moved | Travel)[]): void {
  for (const name of scene.layerNames('over')) {
    const covered = travels.filter((travel) => 'cover' in travel && travel.cover === name);
    if (covered.length === 0) continue;
    scene.setCounts(name, [
      ...covered.map(({ from }) => ({ cell: from, left: 0 })),
      ...covered.map(({ from, to }) => ({ cell: to, left: scene.countAt(name, from) })),
    ]);
  }
}

function gain(scene: BoardScene, cell: Cell, item: string, count: number): void {
  if (scene.gains.length === 0) sound.ability();
  scene.gains = [...scene.gains, { cell, text: `+${count} ${labelOf(item)}` }];
  scene.owed = FLY;
}

/** A piece with no way of its own goes straight. */
function setOff(scene: BoardScene, travels: readonly (Moved | Travel)[], isNew: boolean): void {
  const sprites = travels.map((travel) => {
    const { tile, from, to } = travel;
    const way = 'way' in travel ? travel.way : [{ ...to, by: 'flow' as const, start: 0, end: 1 }];
    scene.ticks = Math.max(scene.ticks, way.at(-1)!.end);
    return { ...spriteOf(tile, to), journey: { from, way, isNew } };
  });
  scene.put(sprites);
  scene.owed = durationOf(scene.ticks) + LAND;
}

/** Where a belt jumps, its load goes as through a portal. */
function* moveBelts(scene: BoardScene, loads: readonly Omit<Travel, 'way'>[]): Script {
  const travels = loads.map((load): Travel => {
    const by = areNeighbours(load.from, load.to) ? 'flow' : 'portal';
    return { ...load, way: [{ ...load.to, by, start: 0, end: BELT_TICKS }] };
  });
  if (travels.length === 0) return;
  carryCovers(scene, travels);
  setOff(scene, travels, false);
  sound.swap();
  yield* finish(scene);
}

/** All the seekers of a step fly together. */
function* land(scene: BoardScene): Script {
  yield SEEK;
  scene.blasts = scene.landings;
  scene.flights = scene.landings = [];
  sound.hit();
}

function openCurtain(scene: BoardScene, { index, replaced, tiles, covers }: Extract<Event, { type: 'open' }>): void {
  scene.curtains = scene.curtains.with(index, { left: 0, open: true });
  strikePose(scene, replaced, 'fizzling');
  strikePose(scene, tiles, 'growing');
  for (const { layer, cells } of covers) scene.setCounts(layer, cells);
  scene.owed = OPEN;
  sound.ability();
}

/** `flightOf` may give a cleared tile somewhere to fly to, as a CSS translation. After a move's last event, `finish`. */
export function* playEvent(scene: BoardScene, event: Event, flightOf?: (cell: Cell) => string | undefined): Script {
  if (scene.flights.length > 0 && event.type !== 'fly' && event.type !== 'blast') yield* land(scene);
  const joinsFall = event.type === 'spawn' && scene.ticks > 0;
  if (!AT_ONCE.includes(event.type) && !joinsFall) yield* finish(scene);
  switch (event.type) {
    case 'swap':
      scene.marks = [];
      scene.swap(event.from, event.to);
      sound.swap();
      return yield SWAP;
    case 'hammer':
      scene.blasts = [{ effect: 'a hammer', origin: event.cell, reach: [] }];
      yield 2 * SWAP;
      return sound.hit();
    case 'match':
      sound.match(++scene.step);
      scene.marks = scene.blasts = scene.gains = [];
      return;
    case 'fly':
      scene.flights = [...scene.flights, event];
      return;
    case 'blast':
      if (scene.blasts.length === 0) sound.blast();
      if (scene.flights.length > 0) scene.landings = [...scene.landings, event];
      else scene.blasts = [...scene.blasts, event];
      return;
    case 'unlock':
    case 'jelly':
    case 'peel':
    case 'lay':
      scene.setCounts(event.layer, event.cells);
      if (!scene.layerNames('over').includes(event.layer)) return;
      return poseAt(
        scene,
        event.cells.map(({ cell }) => cell),
        'shaken',
      );
    case 'countdown':
    case 'damage':
      return strikePose(scene, event.tiles, 'shaken');
    case 'break':
      return strikePose(scene, event.tiles, 'fizzling');
    case 'clear':
      strikePose(scene, event.tiles, 'lit');
      yield LIGHT;
      scene.update((sprite) => {
        if (sprite.pose !== 'lit') return undefined;
        const flight = flightOf?.(sprite);
        return flight ? { pose: 'flying', flight } : { pose: 'fizzling' };
      });
      return yield* finish(scene);
    case 'create':
      scene.put(event.tiles.map(({ tile, cell }) => spriteOf(tile, cell)));
      // A new special tile is seen where it was made before it slides.
      return yield 120;
    case 'become':
      return strikePose(scene, event.tiles, 'growing');
    case 'give':
      return gain(scene, event.cell, event.item, event.count);
    case 'dig':
      scene.dug = scene.dug.with(event.index, true);
      return gain(scene, event.cell, event.item, 1);
    case 'place':
      strikePose(scene, event.replaced, 'fizzling');
      return strikePose(scene, [event], 'growing');
    case 'fall':
      carryCovers(scene, event.tiles);
      return setOff(scene, event.tiles, false);
    case 'spawn':
      setOff(scene, event.tiles, true);
      return yield* finish(scene);
    case 'collect':
      sound.ability();
      return strikePose(scene, [event], 'leaving');
    case 'belt':
      return yield* moveBelts(scene, event.tiles);
    case 'curtain':
      scene.curtains = scene.curtains.with(event.index, { ...scene.curtains[event.index]!, left: event.left });
      return;
    case 'open':
      return openCurtain(scene, event);
    case 'convert':
    case 'spread':
      strikePose(scene, [{ tile: event.replaced, cell: event.cell }], 'fizzling');
      return strikePose(scene, [event], 'growing');
    case 'shuffle':
      scene.put(event.tiles.map(({ tile, to }) => spriteOf(tile, to)));
      scene.banner = 'Shuffle';
      yield 1100;
      scene.banner = '';
  }
}
