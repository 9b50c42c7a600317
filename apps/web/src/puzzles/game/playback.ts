// Turns the events of a battle's move into changes of its scene.
import {
  colorsOf,
  describe,
  laneWidthOf,
  opponentOf,
  type Attack,
  type BattleEvent,
  type Cast,
  type Outcome,
} from '@campus/battle';
import { beatsOf, isTile, type Cell, type Piece, type Placed } from '@campus/match3-engine';
import { cellsIn, isSameCell, type BoardScene, type GameEvent, type Script } from '@campus/match3-view/board';
import { sound } from '../../ui/sound';
import { boardEffectsOf, flashesOf, hitEffectsOf } from './effects';
import type { Scene } from './scene.svelte';

type EventOf<Type> = Extract<BattleEvent, { type: Type }>;

/** Charms bring more hits than a card has room for. */
const MOST_HITS_WITH_CHARMS = 2;
/** A cascade of so many steps is announced, on a board with so many colours that it is rare. */
const LONG_CASCADE = { steps: 5, colors: 5 };

/** The events that are shown together with those around them, and the time that each needs there to be read. */
const WAITS: Partial<Record<BattleEvent['type'], number>> = {
  attack: 700,
  cast: 700,
  charm: 700,
  again: 900,
  sweep: 520,
  // These stay in sight.
  coins: 0,
  light: 0,
  lure: 0,
  omen: 0,
  pieces: 0,
};

const enragedIn = (event: BattleEvent) =>
  'changes' in event ? event.changes.find(({ kind }) => kind === 'enraged') : undefined;

/** Whether it strikes together with the events around it, so that many charms take no longer than one. */
function joinsIn(scene: Scene, event: BattleEvent): boolean {
  if (event.type === 'cast') return scene.hasCharms && event.user === null;
  return event.type in WAITS && !enragedIn(event);
}

export function* playBack(scene: Scene, { battle, events }: Outcome): Script {
  const { board } = scene;
  const waiting: BattleEvent[] = [];
  const isSwap = events.some(({ type }) => type === 'move');
  const announcesCascades = colorsOf(battle.encounter).length >= LONG_CASCADE.colors;
  // A step's attacks come just before its `clear`, so its whole beat is played there.
  const beats = new Map(
    beatsOf(events.flatMap((event) => (event.type === 'board' ? event.event : []))).map((beat) => [
      beat.find(({ type }) => type === 'clear') ?? beat[0],
      beat,
    ]),
  );
  for (const event of events) {
    if (event.type === 'again') scene.again = { cause: event.cause, moves: battle.moves };
    if (joinsIn(scene, event)) {
      waiting.push(event);
      continue;
    }
    if (event.type === 'board' && event.event.type === 'clear') {
      const step = waiting.splice(0);
      const attacks = step.filter((each) => each.type === 'attack');
      scene.attackers = attacks.flatMap((attack) => attack.attackers.map(({ lane }) => lane));
      if (announcesCascades && event.event.step >= LONG_CASCADE.steps) yield* announceCascade(scene, event.event.step);
      yield* board.play(beats.get(event.event)!, {
        flightOf: (cell) => flightOf(cell, attacks, laneWidthOf(battle.encounter)),
      });
      if (isSwap) scene.lit = [];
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
    } else if (event.type === 'explosion') {
      yield* explode(scene, event);
    } else if (event.type === 'redeal') {
      yield* redeal(scene, event);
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

/** Pieces take the place of tiles, and locks close on them. Of two in a cell, the later is seen. */
function* placePieces(board: BoardScene, all: EventOf<'pieces'>['placements']): Script {
  const placements = all.filter((each) => each === all.findLast(({ cell }) => isSameCell(cell, each.cell)));
  const places = placements.map(({ tile, cell }): GameEvent => ({
    type: 'place',
    tile,
    cell,
    replaced: drawnAt(board, cell),
  }));
  const cells = placements.flatMap(({ cell, locks }) => (locks > 0 ? { cell, left: locks } : []));
  board.step = 0;
  yield* board.play([...places, { type: 'lay', step: 0, layer: 'locks', cells }]);
}

/** Time bombs or barrels go off. The hits that they bring come next. */
function* explode(scene: Scene, event: EventOf<'explosion'>): Script {
  scene.boardEffects = boardEffectsOf([event]);
  sound.roar();
  yield 250;
  sound.blast();
  yield* placePieces(scene.board, event.placements);
}

/** The whole board gives way to another. */
function* redeal(scene: Scene, event: EventOf<'redeal'>): Script {
  const { board } = scene;
  const tiles = cellsIn<unknown>(event.puzzle.board.grid).flatMap((cell) => drawnAt(board, cell));
  scene.flashes = { ...scene.flashes, ...flashesOf([event]) };
  sound.blast();
  yield* board.play([{ type: 'break', step: 0, tiles }]);
  board.banner = 'A new board';
  yield 900;
  board.show(event.puzzle);
}

/** The board pauses once, and the count then grows with each step. */
function* announceCascade(scene: Scene, steps: number): Script {
  scene.cascade = scene.board.step = steps;
  if (steps > LONG_CASCADE.steps) return;
  sound.wave();
  yield 450;
}

function* bringWave(scene: Scene, { wave, teams }: EventOf<'wave'>): Script {
  scene.board.step = 0;
  scene.hitEffects = scene.lit = [];
  scene.wave = wave;
  scene.teams = teams;
  scene.board.banner = `Wave ${wave}`;
  sound.wave();
  yield 1100;
}

/** A tile flies to the middle of a card, drawn in towards the middle of its lane: its target's, or a crystal to an ally's. */
function flightOf(cell: Cell, attacks: readonly Attack[], laneWidth: number): string | undefined {
  const attack = attacks.find(
    ({ cells, hits, collects }) =>
      (hits.length > 0 || collects === 'crystals') && cells.some((each) => isSameCell(each, cell)),
  );
  if (!attack) return undefined;
  // Cards may be wider than their lanes, so they are found from the board's middle.
  const [middle, cardsRight] = [1.5 * laneWidth - 0.5, Math.floor(cell.col / laneWidth) - 1];
  const cardsUp = (attack.collects ? attack.side : opponentOf(attack.side)) === 'player' ? 2 : 1;
  return `calc(${75 * middle + 25 * cell.col}% + ${0.75 * cardsRight} * var(--card-width)) calc(var(--card-height) / 2 - ${cardsUp} * (var(--card-height) + var(--gap)) - 50%)`;
}

function* announceCast(scene: Scene, cast: Cast): Script {
  const enraged = enragedIn(cast);
  if (enraged) {
    scene.board.step = scene.cascade = 0;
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

/** Outside a step, events share one wait, which is that of the slowest to read. Their pieces come during it. */
function* strikeApart(scene: Scene, events: readonly BattleEvent[]): Script {
  if (events.length === 0) return;
  const placements = events.flatMap((event) => (event.type === 'pieces' ? event.placements : []));
  let wait = Math.max(...events.map(({ type }) => WAITS[type]!));
  strike(scene, events);
  if (placements.length > 0) {
    sound[placements.some(({ tile, locks }) => locks === 0 && tile.kind.includes('bomb')) ? 'ability' : 'thud']();
    for (const time of placePieces(scene.board, placements)) {
      wait -= time;
      yield time;
    }
  }
  if (wait > 0) yield wait;
}

function strike(scene: Scene, events: readonly BattleEvent[]): void {
  const strikes = events.filter((event) => 'hits' in event);
  const warning = events.findLast((event) => event.type === 'omen');
  const boardEffects = boardEffectsOf(events);
  scene.hitEffects = hitEffectsOf(strikes, scene.hasCharms ? MOST_HITS_WITH_CHARMS : Infinity, scene.teams);
  scene.teams = strikes.at(-1)?.teams ?? scene.teams;
  scene.flashes = { ...scene.flashes, ...flashesOf(events) };
  if (boardEffects.length > 0) scene.boardEffects = boardEffects;
  scene.attackers = [];
  for (const event of events) applyLasting(scene, event);
  scene.tell(events.flatMap(describe));
  if (warning) sound[warning.change === 'laid' ? 'warning' : 'pick']();
  if (events.some(({ type }) => type === 'sweep' || type === 'again')) sound.ability();
  if (scene.hitEffects.some((effect) => effect.kind === 'hurt')) sound.hit();
  if (strikes.some(({ hits }) => hits.some((hit) => hit.outcome === 'killed'))) sound.death();
}

/** What stays of an event: marks, lit cells and coins. */
function applyLasting(scene: Scene, event: BattleEvent): void {
  if (event.type === 'omen') scene.bossWarning = event.omen.cells.length > 0 ? event.omen : undefined;
  if (event.type === 'pieces' && event.piece === scene.bossWarning?.piece) scene.bossWarning = undefined;
  if (event.type === 'light') scene.lit = [...scene.lit, ...event.cells];
  if (event.type === 'coins') scene.coins += event.coins;
  if (event.type === 'attack' && event.collects === 'coins' && event.side === 'player') {
    scene.coins += event.cells.length;
  }
}
