// Turns a move's events into changes of the scene. Each function yields the milliseconds to wait at normal speed; the
// style sheets' durations are the same numbers.
import { describe, NO_MATCH, opponentOf, type Attack, type BattleEvent, type Cast } from '@campus/battle';
import type { BoardEvent, Move } from '@campus/match3-engine';
import { isSameCell, spriteOf, type Blow, type Scene } from './scene.svelte';
import { sound } from './sound';

export type Script = Generator<number, void, void>;

const SWAP = 220;
// A step of a cascade: 0.8 s.
const LIGHT = 200;
const FLY = 280;
const FALL = 320;

let nextBlowId = 0;

/** Shows a bot's move, tile by tile, before it is made. */
export function* announce(scene: Scene, { from, to }: Move): Script {
  yield 350;
  for (const cell of [from, to]) {
    scene.marks = [...scene.marks, cell];
    sound.pick();
    yield 450;
  }
}

export function* slideBack(scene: Scene, { from, to }: Move): Script {
  scene.swap(from, to);
  sound.swap();
  yield SWAP + 40;
  scene.swap(from, to);
  scene.tell([NO_MATCH]);
  sound.refuse();
  yield SWAP;
}

export function* playBack(scene: Scene, events: readonly BattleEvent[]): Script {
  let attacks: Attack[] = [];
  for (const event of events) {
    if (event.type === 'attack') {
      attacks.push(event);
      continue;
    }
    if (event.type === 'cast') {
      yield* playCast(scene, event);
      continue;
    }
    if (['wave', 'defeat', 'victory'].includes(event.type)) yield 500;
    scene.tell(describe(event));
    if (event.type === 'board') {
      yield* playBoardEvent(scene, event.event, attacks);
      if (event.event.type === 'clear') attacks = [];
    } else if (event.type === 'wave') {
      yield* bringWave(scene, event);
    } else if (event.type === 'defeat' || event.type === 'victory') {
      sound[event.type === 'defeat' ? 'defeat' : 'wave']();
      yield 600;
    }
  }
}

function* bringWave(scene: Scene, { wave, teams }: Extract<BattleEvent, { type: 'wave' }>): Script {
  scene.step = 0;
  scene.blows = [];
  scene.wave = wave;
  scene.teams = teams;
  scene.banner = `Wave ${wave}`;
  sound.wave();
  yield 1100;
}

function* playBoardEvent(scene: Scene, event: BoardEvent, attacks: readonly Attack[]): Script {
  switch (event.type) {
    case 'swap':
      scene.marks = [];
      scene.swap(event.from, event.to);
      sound.swap();
      return yield SWAP;
    case 'match':
      sound.match(++scene.step);
      scene.blasts = [];
      return;
    case 'blast':
      if (scene.blasts.length === 0) sound.blast();
      scene.blasts = [...scene.blasts, event];
      return;
    case 'break':
      return scene.update(({ id }) =>
        event.tiles.some(({ tile }) => tile.id === id) ? { pose: 'fizzling' } : undefined,
      );
    case 'create':
      scene.sprites = [...scene.sprites, ...event.tiles.map(({ tile, cell }) => spriteOf(tile, cell))];
      // A new special tile is seen where it was made before it slides.
      return yield 120;
    case 'clear': {
      const ids = new Set(event.tiles.map(({ tile }) => tile.id));
      scene.update(({ id }) => (ids.has(id) ? { pose: 'lit' } : undefined));
      scene.attackers = attacks.flatMap((attack) => attack.attackers.map(({ lane }) => lane));
      yield LIGHT;
      scene.update((sprite) => {
        if (!ids.has(sprite.id)) return undefined;
        const attack = attacks.find(
          ({ cells, hits }) => hits.length > 0 && cells.some((cell) => isSameCell(cell, sprite)),
        );
        return attack ? { pose: 'flying', target: opponentOf(attack.side) } : { pose: 'fizzling' };
      });
      yield FLY;
      scene.sprites = scene.sprites.filter(({ pose }) => pose === 'resting');
      return strike(scene, attacks);
    }
    case 'fall':
    case 'shuffle': {
      const moved = new Map(event.tiles.map(({ tile, to }) => [tile.id, spriteOf(tile, to)]));
      scene.update(({ id }) => moved.get(id));
      // A fall goes on together with the spawn that follows it.
      if (event.type === 'fall') return;
      scene.banner = 'Shuffle';
      return yield 1100;
    }
    case 'spawn':
      scene.sprites = [
        ...scene.sprites,
        ...event.tiles.map(({ tile, from, to }) => ({ ...spriteOf(tile, to), entersBy: from.row - to.row })),
      ];
      return yield FALL;
  }
}

function* playCast(scene: Scene, cast: Cast): Script {
  const isWarning = cast.changes[0]?.kind === 'threatened';
  if (cast.user && !isWarning) {
    scene.attackers = [cast.user.lane];
    scene.banner = cast.cause;
    sound.ability();
    yield 700;
    scene.banner = '';
  }
  strike(scene, [cast]);
  yield 700;
}

function blowsOf(event: Attack | Cast): Blow[] {
  const { color } = event;
  const hits = event.hits.map(({ lane, outcome, damage, factor }): Omit<Blow, 'id'> => {
    const place = { side: opponentOf(event.side), lane, color };
    if (outcome === 'wasted') return { ...place, kind: 'wasted', text: 'wasted', note: '' };
    return { ...place, kind: 'hurt', text: `−${damage}`, note: factor > 1 ? 'double' : factor < 1 ? 'half' : '' };
  });
  const changes = (event.type === 'cast' ? event.changes : []).map(({ side, lane, kind, amount }): Omit<Blow, 'id'> => {
    const isGain = ['healed', 'revived', 'shielded'].includes(kind);
    return {
      side,
      lane,
      color: isGain ? 'green' : color,
      kind: 'effect',
      text: isGain ? `+${amount}` : '',
      note: kind,
    };
  });
  return [...hits, ...changes].map((blow) => ({ ...blow, id: nextBlowId++ }));
}

function strike(scene: Scene, events: readonly (Attack | Cast)[]): void {
  scene.teams = events.at(-1)?.teams ?? scene.teams;
  scene.blows = events.flatMap(blowsOf);
  scene.attackers = [];
  scene.tell(events.flatMap(describe));
  if (scene.blows.some((blow) => blow.kind === 'hurt')) sound.hit();
  if (events.some(({ hits }) => hits.some((hit) => hit.outcome === 'killed'))) sound.death();
}
