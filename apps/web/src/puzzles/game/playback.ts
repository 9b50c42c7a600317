// Turns the events of a battle's move into changes of its scene.
import {
  describe,
  laneWidthOf,
  type Attack,
  type Battle,
  type BattleEvent,
  type Cast,
  type Outcome,
} from '@campus/battle';
import { beatsOf, isTile, type Cell, type Piece, type Placed } from '@campus/match3-engine';
import { cellsIn, isSameCell, type BoardScene, type GameEvent, type Script } from '@campus/match3-view/board';
import { sound } from '../../ui/sound';
import { blowsOf, flashesOf } from './blows';
import type { Scene } from './scene.svelte';

/** Charms bring more hits than a card has room for. */
const MOST_HITS_WITH_CHARMS = 2;

const enragedIn = (event: BattleEvent) =>
  'changes' in event ? event.changes.find(({ kind }) => kind === 'enraged') : undefined;

/** Whether it strikes together with the events around it, so that many charms take no longer than one. */
function joinsIn(scene: Scene, event: BattleEvent): boolean {
  if (event.type === 'cast') return scene.hasCharms && event.user === null;
  return ['attack', 'charm', 'omen'].includes(event.type) && !enragedIn(event);
}

export function* playBack(scene: Scene, { battle, events }: Outcome): Script {
  const { board } = scene;
  const waiting: BattleEvent[] = [];
  // A step's attacks come just before its `clear`, so its whole beat is played there.
  const beats = new Map(
    beatsOf(events.flatMap((event) => (event.type === 'board' ? event.event : []))).map((beat) => [
      beat.find(({ type }) => type === 'clear') ?? beat[0],
      beat,
    ]),
  );
  for (const event of events) {
    if (joinsIn(scene, event)) {
      waiting.push(event);
      continue;
    }
    if (event.type === 'board' && event.event.type === 'clear') {
      const step = waiting.splice(0);
      const attacks = step.filter((each) => each.type === 'attack');
      scene.attackers = attacks.flatMap((attack) => attack.attackers.map(({ lane }) => lane));
      yield* board.play(beats.get(event.event)!, {
        flightOf: (cell) => flightOf(cell, attacks, laneWidthOf(battle.encounter)),
      });
      strike(scene, step);
      continue;
    }
    yield* strikeApart(scene, waiting.splice(0));
    if (event.type === 'cast' || event.type === 'charm') {
      yield* announceCast(scene, event);
      waiting.push(event);
      continue;
    }
    if (['wave', 'defeat', 'victory'].includes(event.type)) yield 500;
    scene.tell(describe(event));
    if (event.type === 'board') {
      yield* board.play(beats.get(event.event) ?? []);
    } else if (event.type === 'pieces') {
      scene.flashes = { ...scene.flashes, ...flashesOf([event]) };
      if (event.piece === scene.omen?.piece) scene.omen = undefined;
      yield* bringPieces(board, event);
    } else if (event.type === 'redeal') {
      yield* redeal(board, battle);
    } else if (event.type === 'wave') {
      yield* bringWave(scene, event);
    } else if (event.type === 'defeat' || event.type === 'victory') {
      sound[event.type === 'defeat' ? 'defeat' : 'wave']();
      yield 600;
    }
  }
  yield* strikeApart(scene, waiting);
}

function drawnAt(board: BoardScene, cell: Cell): Placed<Piece>[] {
  const tile = board.contentAt(cell);
  return isTile(tile) ? [{ tile, cell }] : [];
}

/** Pieces take the place of tiles, and locks close on them. */
function* bringPieces(board: BoardScene, { placements }: Extract<BattleEvent, { type: 'pieces' }>): Script {
  const places = placements.map(({ tile, cell }): GameEvent => ({
    type: 'place',
    tile,
    cell,
    replaced: drawnAt(board, cell),
  }));
  const cells = placements.flatMap(({ cell, locks }) => (locks > 0 ? { cell, left: locks } : []));
  board.step = 0;
  sound[placements.some(({ tile, locks }) => locks === 0 && tile.kind.includes('bomb')) ? 'ability' : 'thud']();
  yield* board.play([...places, { type: 'lay', step: 0, layer: 'locks', cells }]);
}

/** The whole board gives way to another. */
function* redeal(board: BoardScene, { puzzle }: Battle): Script {
  const tiles = cellsIn<unknown>(puzzle.board.grid).flatMap((cell) => drawnAt(board, cell));
  sound.blast();
  yield* board.play([{ type: 'break', step: 0, tiles }]);
  board.banner = 'A new board';
  yield 900;
  board.show(puzzle);
}

function* bringWave(scene: Scene, { wave, teams }: Extract<BattleEvent, { type: 'wave' }>): Script {
  scene.board.step = 0;
  scene.blows = [];
  scene.wave = wave;
  scene.teams = teams;
  scene.board.banner = `Wave ${wave}`;
  sound.wave();
  yield 1100;
}

/** A tile that attacks flies to the middle of the target's card, drawn in towards the middle of its lane. */
function flightOf(cell: Cell, attacks: readonly Attack[], laneWidth: number): string | undefined {
  const attack = attacks.find(({ cells, hits }) => hits.length > 0 && cells.some((each) => isSameCell(each, cell)));
  if (!attack) return undefined;
  // Cards may be wider than their lanes, so they are found from the board's middle.
  const [middle, cardsRight] = [1.5 * laneWidth - 0.5, Math.floor(cell.col / laneWidth) - 1];
  const cardsUp = attack.side === 'computer' ? 2 : 1;
  return `calc(${75 * middle + 25 * cell.col}% + ${0.75 * cardsRight} * var(--card-width)) calc(var(--card-height) / 2 - ${cardsUp} * (var(--card-height) + var(--gap)) - 50%)`;
}

function* announceCast(scene: Scene, cast: Cast): Script {
  const enraged = enragedIn(cast);
  if (enraged) {
    scene.board.step = 0;
    scene.enraging = cast.teams[enraged.side][enraged.lane]!.unit;
    sound.roar();
    yield 1800;
    scene.enraging = null;
  } else if (cast.user && cast.changes[0]?.kind !== 'threatened') {
    scene.attackers = [cast.user.lane];
    scene.board.banner = cast.cause;
    sound.ability();
    yield 700;
    scene.board.banner = '';
  }
}

/** Outside a step, blows need a wait of their own to be read. Marks and charms stay in sight without one. */
function* strikeApart(scene: Scene, events: readonly BattleEvent[]): Script {
  if (events.length === 0) return;
  strike(scene, events);
  if (events.some(({ type }) => type !== 'omen')) yield 700;
}

function strike(scene: Scene, events: readonly BattleEvent[]): void {
  const blows = events.filter((event) => 'hits' in event);
  const marks = events.findLast((event) => event.type === 'omen');
  scene.teams = blows.at(-1)?.teams ?? scene.teams;
  scene.blows = blowsOf(blows, scene.hasCharms ? MOST_HITS_WITH_CHARMS : Infinity);
  scene.flashes = { ...scene.flashes, ...flashesOf(events) };
  scene.attackers = [];
  if (marks) scene.omen = marks.omen.cells.length > 0 ? marks.omen : undefined;
  scene.tell(events.flatMap(describe));
  if (marks) sound[marks.change === 'laid' ? 'warning' : 'pick']();
  if (scene.blows.some((blow) => blow.kind === 'hurt')) sound.hit();
  if (blows.some(({ hits }) => hits.some((hit) => hit.outcome === 'killed'))) sound.death();
}
