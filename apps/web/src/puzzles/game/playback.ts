// Turns the events of a battle's move into changes of its scene.
import { describe, laneWidthOf, opponentOf, type Attack, type BattleEvent, type Cast } from '@campus/battle';
import type { BoardEvent, Cell, LevelEvent } from '@campus/match3-engine';
import { finish, playEvent, type Script } from '../../board/playback';
import { isSameCell } from '../../board/scene.svelte';
import { sound } from '../../board/sound';
import type { Blow, Scene } from './scene.svelte';

let nextBlowId = 0;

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
  yield* finish(scene);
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

function* playBoardEvent(scene: Scene, event: BoardEvent | LevelEvent, attacks: readonly Attack[]): Script {
  if (event.type !== 'clear') return yield* playEvent(scene, event);
  scene.attackers = attacks.flatMap((attack) => attack.attackers.map(({ lane }) => lane));
  yield* playEvent(scene, event, (cell) => flightOf(cell, attacks, laneWidthOf(scene.battle.encounter)));
  strike(scene, attacks);
}

/** A tile that attacks flies to the middle of the target's card, drawn in towards the middle of its lane. */
function flightOf(cell: Cell, attacks: readonly Attack[], laneWidth: number): string | undefined {
  const attack = attacks.find(({ cells, hits }) => hits.length > 0 && cells.some((each) => isSameCell(each, cell)));
  if (!attack) return undefined;
  const laneMiddle = (Math.floor(cell.col / laneWidth) + 0.5) * laneWidth - 0.5;
  const cardsUp = attack.side === 'computer' ? 2 : 1;
  return `${75 * laneMiddle + 25 * cell.col}% calc(var(--card-height) / 2 - ${cardsUp} * (var(--card-height) + var(--gap)) - 50%)`;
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
