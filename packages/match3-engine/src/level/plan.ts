import { listed, shown } from '@campus/input';
import { mixSeed, Random } from '@campus/random';
import { isBlank, isSpecial, withLock } from '../field/codes';
import type { Field } from '../field/field';
import { groupRuns } from '../field/groups';
import { MOSS } from '../field/pieces';
import { Play, type Rules } from '../field/play';
import { findRuns } from '../field/runs';
import { checkGoals } from './check-goals';
import { Course } from './course';
import { deal } from './deal';
import { gaugeOf, type Gauge, type Ground } from './goals';
import type { Layer } from './layer';
import type { Level } from './level';
import type { LevelFile } from './level-file';
import { refuse, refuseCell } from './mistake';
import { readJelly, readLocks, readTiles } from './read-layers';
import { readPieces } from './read-specials';

/** A level, ready for play. Making one refuses a file whose parts do not fit together. */
export class Plan implements Ground {
  readonly level: Level;
  /** As drawn: the random tiles have no colour yet. */
  readonly field: Field;
  readonly jelly: Layer;
  readonly locks: Layer;
  readonly course: Course;
  /** All that is drawn or queued. */
  readonly givenCodes: readonly number[];
  readonly rules: Rules;
  readonly hasMoss: boolean;
  /** One for each goal. */
  readonly gauges: readonly Gauge[];
  readonly #randomPlaces: readonly number[];
  /** A start that is known to work, for a seed whose own search finds none. */
  readonly #provenStart: Field;

  constructor(file: LevelFile) {
    const field = (this.field = readTiles(file, readPieces(file)));
    this.jelly = readJelly(file, field);
    this.locks = readLocks(file, field);
    this.course = new Course(file, field);
    this.givenCodes = [...field.codes, ...this.course.queues.flatMap(({ codes }) => codes)];
    this.level = {
      ...file,
      specials: file.specials ?? this.givenCodes.some((code) => isSpecial(withLock(code, false))),
    };
    const odds = oddsOf(file);
    this.rules = {
      paths: this.course.paths,
      colorCount: file.colors.length,
      odds,
      refill: file.refill,
      isRefillEven: file.refill === 'uniform' && !odds && file.queues.length === 0 && !file.relics,
      specials: this.level.specials !== false,
      tap: file.tap,
    };
    this.hasMoss = field.codes.includes(MOSS);
    this.gauges = file.goals.map((goal) => gaugeOf(goal, field.palette));
    this.#randomPlaces = field.placesWhere(isBlank);
    this.#provenStart = this.#proveStart();
    checkGoals(this);
  }

  /** A board to start from, with a move and no match. */
  deal(random: Random): Field {
    const play = new Play(this.field.copy(), this.rules, random);
    return deal(play, this.#randomPlaces) ? play.field : this.#provenStart.copy();
  }

  #proveStart(): Field {
    const field = this.field.copy();
    if (findRuns(field)) {
      const { color, cells } = groupRuns(field)[0]!;
      refuseCell(
        'tiles',
        cells[0]!,
        `${cells.length} ${color} tiles match from here already. A level starts with no match.`,
      );
    }
    if (deal(new Play(field, this.rules, new Random(mixSeed('start'))), this.#randomPlaces)) return field;
    return refuse(
      ['tiles'],
      findRuns(field)
        ? 'no way was found to fill the ? without a match. Add a colour, or change the tiles beside them.'
        : 'the level cannot start with a move. It needs two loose neighbours whose swap makes a run of three.',
    );
  }
}

function oddsOf({ colors, weights }: LevelFile): number[] | null {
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
