import { listed, shown } from '@campus/input';
import { mixSeed, Random } from '@campus/random';
import { isPiece } from '../../field/codes';
import type { Field } from '../../field/field';
import { groupRuns } from '../../field/groups';
import type { Special } from '../../field/pieces';
import { findRuns } from '../../field/runs';
import { Play, Rules } from '../../play/play';
import type { Level } from '../format/level';
import { dealPlaces, roomForStarters } from './deal';
import { Effects } from './effects';
import { Entities, indexOfPiece } from './entities';
import { compileGoal, type CompiledGoal } from './goals';
import { readLayers, type LayerGrid } from './layers';
import { checkLimits } from './limits';
import { refuse, refuseCell } from './mistakes';
import { readDefinitions, readSpecials } from './read-definitions';
import {
  readBelts,
  readCurtains,
  readDrops,
  readSpreaders,
  readSupply,
  readWalls,
  withCurtains,
  type CompiledCurtain,
  type CompiledDrop,
  type Spreader,
  type Supply,
} from './read-mechanics';
import { isBlank, readTiles } from './read-tiles';
import { Routes } from './routes';

/** A level, ready for play. Making one refuses a file whose parts do not fit together, but for its goals and lesson. */
export class CompiledLevel {
  readonly level: Level;
  /** As drawn: the random tiles have no colour yet. */
  readonly field: Field;
  /** The same, with its curtains closed. */
  readonly start: Field;
  readonly layerGrid: LayerGrid;
  readonly routes: Routes;
  readonly entities: Entities;
  readonly effects: Effects;
  readonly supply: Supply | null;
  readonly drops: readonly CompiledDrop[];
  readonly curtains: readonly CompiledCurtain[];
  /** From each place of a belt to the next. */
  readonly belts: ReadonlyMap<number, number>;
  readonly starters: readonly Special[];
  readonly finale: readonly Special[];
  /** All that is drawn or queued, cell by cell. */
  readonly givenCodes: readonly number[];
  /** All that drops in, and all that any piece can become or grow. */
  readonly madeCodes: readonly number[];
  readonly rules: Rules;
  readonly points: Readonly<Record<'tile' | 'hit' | 'exit' | 'moveLeft' | 'secondLeft', number>>;
  /** In the order in which they grow. */
  readonly spreaders: readonly Spreader[];
  readonly hasCountdowns: boolean;
  /** False if it is endless or has a time limit. */
  readonly countsMoves: boolean;
  readonly goals: readonly CompiledGoal[];
  readonly #randomPlaces: readonly number[];
  /** A start that is known to work, for a seed whose own search finds none. */
  readonly #provenStart: Field;

  constructor(level: Level) {
    this.level = level;
    const pieces = readDefinitions(level);
    const field = (this.field = readTiles(level, pieces));
    field.walls = readWalls(level, field);
    this.layerGrid = readLayers(level, field);
    this.routes = new Routes(level, field);
    const entities = (this.entities = new Entities(level, this.layerGrid));
    const effects = (this.effects = new Effects(level, field, entities));
    this.supply = readSupply(level, field, entities);
    this.drops = readDrops(level, field, this.routes, entities);
    this.curtains = readCurtains(level, field, entities);
    this.start = withCurtains(field, this.curtains);
    this.belts = readBelts(level, this.start);
    this.starters = readSpecials(level, pieces, 'starters');
    this.finale = readSpecials(level, pieces, 'finale');
    const dropped = this.drops.map(({ code }) => code);
    const supplied = this.supply ? [this.supply.code] : [];
    this.givenCodes = [...field.codes.filter(isPiece), ...this.routes.queues.flatMap(({ codes }) => codes)];
    this.madeCodes = [...dropped, ...effects.madeBy([...this.givenCodes, ...supplied, ...dropped])];
    checkLimits(this);
    const odds = oddsOf(level);
    this.rules = new Rules({
      paths: this.routes.paths,
      colorCount: level.colors.length,
      odds,
      refill: level.refill,
      isRefillEven: level.refill === 'uniform' && !odds && level.queues.length + dropped.length + supplied.length === 0,
      hasDrops: dropped.length > 0,
      specials: level.specials !== false,
      tap: level.tap,
      listsPairsTwice: true,
      limitsSteps: !level.longCascades || level.refill !== 'none' || effects.exist,
    });
    const { tile, hit, relic: exit, moveLeft, secondLeft = 0 } = level.scoring;
    this.points = { tile, hit, exit, moveLeft, secondLeft };
    this.spreaders = readSpreaders(level, field, effects);
    this.hasCountdowns = pieces.types.some(({ counter }) => counter === 'countdown');
    this.countsMoves = level.moves > 0;
    this.goals = level.goals.map((goal, i) => compileGoal(entities, goal, ['goals', i], entities.all));
    this.#randomPlaces = this.start.placesWhere((code) => isBlank(pieces, code));
    this.#provenStart = this.#proveStart();
    checkFreeSpecials(this);
    checkColorsOfHits(this);
  }

  /** A board to start from, with a move and no match. */
  dealStart(random: Random): Field {
    const play = new Play(this.start.copy(), this.rules, random, null);
    return dealPlaces(play, this.#randomPlaces) ? play.field : this.#provenStart.copy();
  }

  #proveStart(): Field {
    if (findRuns(this.field)) {
      const { color, cells } = groupRuns(this.field)[0]!;
      const problem = `${cells.length} ${color} tiles match from here already. A level starts with no match.`;
      refuseCell(['tiles'], cells[0]!, problem);
    }
    const field = this.start.copy();
    if (dealPlaces(new Play(field, this.rules, new Random(mixSeed('start')), null), this.#randomPlaces)) return field;
    return refuse(
      ['tiles'],
      findRuns(field)
        ? 'no way was found to fill the ? without a match. Add a colour, or change the tiles beside them.'
        : 'the level cannot start with a move. It needs two loose neighbours whose swap makes a run of three.',
    );
  }
}

function checkFreeSpecials({ countsMoves, start, starters, finale }: CompiledLevel): void {
  if (finale.length > 0 && !countsMoves) {
    refuse(['finale'], 'it spends the moves left, but the level has no budget of moves.');
  }
  const room = starters.length > 0 ? roomForStarters(start).length : 0;
  if (starters.length > room) {
    refuse(['starters'], `there are ${starters.length}, but only ${room} plain tiles have room for one.`);
  }
}

/** Refuses what is on the board and is harmed only by colours that the level lacks. A pack's unused definitions may be. */
function checkColorsOfHits({ level, field, layerGrid, givenCodes, drops, entities }: CompiledLevel): void {
  for (const key of ['pieces', 'layers'] as const) {
    level[key].forEach(({ name, hitBy = [] }, i) => {
      if (hitBy.length === 0 || hitBy.some((cause) => cause.length > 1 || field.palette.includes(cause))) return;
      const entity = entities.named(name);
      const isUsed =
        entity.is === 'layer'
          ? layerGrid.has(entity.type) && !entity.type.matches
          : [...givenCodes, ...drops.map(({ code }) => code)].some((code) => indexOfPiece(code) === entity.index);
      if (isUsed) {
        refuse([key, i, 'hitBy'], `the level has no ${listed(hitBy)} tile, so nothing could harm the ${name}.`);
      }
    });
  }
}

function oddsOf({ colors, weights }: Level): number[] | null {
  for (const letter of Object.keys(weights).filter((key) => ![...colors].includes(key))) {
    refuse(['weights'], `${shown(letter)} is not among the colors. Use ${listed([...colors])}.`);
  }
  const each = [...colors].map((letter) => weights[letter] ?? 1);
  if (each.filter((weight) => weight > 0).length < 3) {
    refuse(['weights'], 'at least three colours need a weight above 0.');
  }
  if (each.every((weight) => weight === each[0])) return null;
  let total = 0;
  return each.map((weight) => (total += weight)).map((sum) => sum / total);
}
