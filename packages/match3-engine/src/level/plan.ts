import { listed, shown, suggestion } from '@campus/input';
import { mixSeed, Random } from '@campus/random';
import { DEFAULT_SUPPLY } from '../definitions';
import { isCovered, isLoose, isPiece, kindOf } from '../field/codes';
import type { Field } from '../field/field';
import { groupRuns } from '../field/groups';
import type { Special } from '../field/pieces';
import { Play, Rules } from '../field/play';
import { findRuns } from '../field/runs';
import { readBelts } from './belts';
import { checkGoals } from './check-goals';
import { Course } from './course';
import { readCurtains, withCurtains, type Drape } from './curtains';
import { deal } from './deal';
import { readDrops, type Chute } from './drops';
import { Effects } from './effects';
import { roomForStarters } from './free-specials';
import { targetOf, type Target } from './goals';
import type { Ground } from './ground';
import { checkLesson } from './lesson';
import type { Level } from './level';
import { checkLimits } from './limits';
import { refuse, refuseCell } from './mistake';
import { readWalls } from './read-cells';
import { readDefinitions, readSpecials } from './read-definitions';
import { readGround } from './read-layers';
import { isBlank, readTiles } from './read-tiles';
import { Seeker } from './seeker';
import { indexOfPiece, Things, type Thing } from './things';

/** Pieces that enter as others of their kind leave. */
interface Supply {
  readonly code: number;
  readonly count: number;
  readonly atOnce: number;
  readonly thing: Thing;
}

/** A kind of piece that grows others. */
export interface Spreader {
  readonly isSource: (code: number) => boolean;
  readonly grows: number;
}

/** A level, ready for play. Making one refuses a file whose parts do not fit together. */
export class Plan {
  readonly level: Level;
  /** As drawn: the random tiles have no colour yet. */
  readonly field: Field;
  /** The same, with its curtains closed. */
  readonly start: Field;
  readonly ground: Ground;
  readonly course: Course;
  readonly things: Things;
  readonly effects: Effects;
  readonly supply: Supply | null;
  readonly chutes: readonly Chute[];
  readonly curtains: readonly Drape[];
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
  /** One for each goal. */
  readonly targets: readonly Target[];
  /** Null if no special tile seeks. */
  readonly seeker: Seeker | null;
  readonly #randomPlaces: readonly number[];
  /** A start that is known to work, for a seed whose own search finds none. */
  readonly #provenStart: Field;

  constructor(level: Level) {
    this.level = level;
    const pieces = readDefinitions(level);
    const field = (this.field = readTiles(level, pieces));
    field.walls = readWalls(level, field);
    this.ground = readGround(level, field);
    this.course = new Course(level, field);
    const things = (this.things = new Things(level, this.ground));
    const effects = (this.effects = new Effects(level, field, things));
    this.supply = supplyOf(level, field, things);
    this.chutes = readDrops(level, field, this.course, things);
    this.curtains = readCurtains(level, field, things);
    this.start = withCurtains(field, this.curtains);
    this.belts = readBelts(level, this.start);
    this.starters = readSpecials(level, pieces, 'starters');
    this.finale = readSpecials(level, pieces, 'finale');
    const dropped = this.chutes.map(({ code }) => code);
    const supplied = this.supply ? [this.supply.code] : [];
    this.givenCodes = [...field.codes.filter(isPiece), ...this.course.queues.flatMap(({ codes }) => codes)];
    this.madeCodes = [...dropped, ...effects.madeBy([...this.givenCodes, ...supplied, ...dropped])];
    checkLimits(this);
    const odds = oddsOf(level);
    this.rules = new Rules({
      paths: this.course.paths,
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
    this.spreaders = spreadersOf(level, field, effects);
    this.hasCountdowns = pieces.types.some(({ counter }) => counter === 'countdown');
    this.countsMoves = level.moves > 0;
    this.targets = level.goals.map((goal, i) => targetOf(things, goal, ['goals', i], things.all));
    this.seeker = pieces.hasSeekers ? new Seeker(this) : null;
    this.#randomPlaces = this.start.placesWhere((code) => isBlank(pieces, code));
    this.#provenStart = this.#proveStart();
    checkFreeSpecials(this);
    checkColorsOfHits(this);
    checkGoals(this);
    checkLesson(this);
  }

  /** A board to start from, with a move and no match. */
  deal(random: Random): Field {
    const play = new Play(this.start.copy(), this.rules, random, null);
    return deal(play, this.#randomPlaces) ? play.field : this.#provenStart.copy();
  }

  #proveStart(): Field {
    if (findRuns(this.field)) {
      const { color, cells } = groupRuns(this.field)[0]!;
      refuseCell(
        ['tiles'],
        cells[0]!,
        `${cells.length} ${color} tiles match from here already. A level starts with no match.`,
      );
    }
    const field = this.start.copy();
    if (deal(new Play(field, this.rules, new Random(mixSeed('start')), null), this.#randomPlaces)) return field;
    return refuse(
      ['tiles'],
      findRuns(field)
        ? 'no way was found to fill the ? without a match. Add a colour, or change the tiles beside them.'
        : 'the level cannot start with a move. It needs two loose neighbours whose swap makes a run of three.',
    );
  }
}

function checkFreeSpecials({ countsMoves, start, starters, finale }: Plan): void {
  if (finale.length > 0 && !countsMoves) {
    refuse(['finale'], 'it spends the moves left, but the level has no budget of moves.');
  }
  const room = starters.length > 0 ? roomForStarters(start).length : 0;
  if (starters.length > room) {
    refuse(['starters'], `there are ${starters.length}, but only ${room} plain tiles have room for one.`);
  }
}

/** Refuses what is on the board and is harmed only by colours that the level lacks. A pack's unused definitions may be. */
function checkColorsOfHits({ level, field, ground, givenCodes, chutes, things }: Plan): void {
  for (const key of ['pieces', 'layers'] as const) {
    level[key].forEach(({ name, hitBy = [] }, i) => {
      if (hitBy.length === 0 || hitBy.some((cause) => cause.length > 1 || field.palette.includes(cause))) return;
      const thing = things.named(name);
      const isUsed =
        thing.is === 'layer'
          ? ground.has(thing.type) && !thing.type.matches
          : [...givenCodes, ...chutes.map(({ code }) => code)].some((code) => indexOfPiece(code) === thing.index);
      if (isUsed) {
        refuse([key, i, 'hitBy'], `the level has no ${listed(hitBy)} tile, so nothing could harm the ${name}.`);
      }
    });
  }
}

function supplyOf(level: Level, { pieces }: Field, things: Things): Supply | null {
  if (!level.relics) return null;
  const { count, atOnce, piece: name = DEFAULT_SUPPLY.name } = level.relics;
  const fit = pieces.types.filter(({ exits, code }) => exits && isLoose(code));
  const type = fit.find((each) => each.name === name);
  if (type) return { code: type.code, count, atOnce, thing: things.named(name) };
  const names = fit.map((each) => each.name);
  return refuse(['relics', 'piece'], `${shown(name)} is not a piece that falls and exits. ${suggestion(name, names)}`);
}

function spreadersOf({ spreadOnlyIfDrawn = [] }: Level, { pieces, codes }: Field, effects: Effects): Spreader[] {
  const types = pieces.types.filter(({ code }) => effects.of(code).grows !== null);
  const names = types.map(({ name }) => name);
  spreadOnlyIfDrawn.forEach((name, i) => {
    if (names.includes(name)) return;
    refuse(['spreadOnlyIfDrawn', i], `${shown(name)} is not a piece that spreads. ${suggestion(name, names)}`);
  });
  return types.flatMap(({ name, code }) => {
    const kind = kindOf(code);
    if (spreadOnlyIfDrawn.includes(name) && !codes.some((each) => kindOf(each) === kind)) return [];
    return { isSource: (each: number) => kindOf(each) === kind && !isCovered(each), grows: effects.of(code).grows! };
  });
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
