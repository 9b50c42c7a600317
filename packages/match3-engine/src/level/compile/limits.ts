// Refuses a level whose own pieces, layers and drops could make one action too costly to play and to tell. A level without any
// is never refused here, since released ones must stay playable.
import { grouped } from '@campus/input';
import type { Area } from '../../field/area';
import { countBits, kindOf, placeOf } from '../../field/codes';
import type { Field } from '../../field/field';
import type { Level } from '../format/level';
import { successorsOf, type Effects } from './effects';
import { refuse } from './mistakes';
import type { CompiledDrop, Supply } from './read-mechanics';
import type { Routes } from './routes';

/** Where paths wind or drops slide, pieces that last can keep a whole board moving for 100 steps, at the square of its cells. */
const MAX_WINDING_CELLS = 400;
/** All on a path moves again for each piece that leaves it. */
const MAX_LEAVING = { straight: 2000, winding: 200 };
/** Of the effects of one step. A 12 × 12 board full of pieces that each blast all of it weighs 23,040. */
const MAX_WEIGHT = 30_000;
const EFFECT_WEIGHT = 16;

/** What has been compiled by the time of this check, which comes before any costly search. */
interface Parts {
  readonly level: Level;
  readonly field: Field;
  readonly routes: Routes;
  readonly effects: Effects;
  readonly supply: Supply | null;
  readonly drops: readonly CompiledDrop[];
  readonly givenCodes: readonly number[];
  readonly madeCodes: readonly number[];
}

export function checkLimits(compiled: Parts): void {
  const { level, routes } = compiled;
  const hasOwn = level.pieces.length + level.layers.length > 0;
  if (!hasOwn && compiled.drops.length === 0) return;
  const subject = hasOwn ? 'a level with pieces or layers of its own' : 'a level with drops';
  const cells = routes.paths.order.length;
  if (cells > MAX_WINDING_CELLS) {
    const limit = `on at most ${MAX_WINDING_CELLS} cells, holes aside, but this has ${grouped(cells)}.`;
    if (routes.windsBy) refuse([routes.windsBy], `${subject} may use ${routes.windsBy} ${limit}`);
    if (compiled.drops.length > 0 && level.slide) refuse(['slide'], `a level with drops may use slide ${limit}`);
  }
  const mayLeave = atMost(compiled, (code) => Number(compiled.field.pieces.typeOf(code).exits));
  const leaving = compiled.givenCodes.filter(mayLeave).length;
  const most = routes.windsBy ? MAX_LEAVING.winding : MAX_LEAVING.straight;
  if (leaving > most) {
    const holder = routes.windsBy ? `${subject} and ${routes.windsBy}` : subject;
    refuse(
      [level.queues.length > 0 ? 'queues' : 'tiles'],
      `${holder} may hold ${grouped(most)} pieces that exit, but this has ${grouped(leaving)}.`,
    );
  }
  const weight = heaviestStepOf(compiled);
  if (weight > MAX_WEIGHT) {
    refuse(
      [level.pieces.length > 0 ? 'pieces' : 'drops'],
      `the effects of one step could weigh ${grouped(weight)}, but the limit is ${grouped(MAX_WEIGHT)}. Each weighs ${EFFECT_WEIGHT}, and a blast its cells besides. Use fewer such pieces, or smaller pictures.`,
    );
  }
}

/** For a piece, the most that it measures, or anything that it can become. */
function atMost({ field, effects }: Parts, measure: (code: number) => number): (code: number) => number {
  const own = field.pieces.types.map(({ code }) => measure(code));
  const most = field.pieces.types.map(({ code }) =>
    Math.max(...[code, ...effects.madeBy([code], successorsOf)].map((each) => own[kindOf(each)]!)),
  );
  return (code) => most[kindOf(code)]!;
}

/** As if the heaviest pieces were all on the board at once, and what grows or waits to enter filled the rest. */
function heaviestStepOf(compiled: Parts): number {
  const { givenCodes, madeCodes, effects, supply, routes, drops } = compiled;
  const weigh = atMost(compiled, (code) => weightOf(compiled, code));
  const supplied = supply ? [supply.code] : [];
  const grown = [...new Set([...givenCodes, ...madeCodes, ...supplied])].flatMap(
    (code) => effects.of(code).grows ?? [],
  );
  const least = Math.max(0, ...[...grown, ...supplied].map(weigh));
  const dropped = drops.flatMap(({ code, most }) => new Array<number>(most).fill(code));
  const heaviest = [...givenCodes, ...dropped].map(weigh).sort((a, b) => b - a);
  return routes.paths.order.reduce((sum, _, i) => sum + Math.max(least, heaviest[i] ?? 0), 0);
}

/** Special tiles count too where they keep dropping in, or where rays can be stopped, so that no two blasts need be alike. */
function weightOf({ field, effects, drops }: Parts, code: number): number {
  const { rows, cols, allColumns, pieces, struck } = field;
  const { onHit, onBreak } = effects.of(code);
  const areas = [...onHit, ...onBreak].map((effect) => (effect.do === 'blast' ? effect.area : null));
  const { special } = pieces.typeOf(code);
  if (special && (pieces.hasStoppers || drops.some((drop) => kindOf(drop.code) === kindOf(code)))) {
    areas.push(special.area, ...new Array<null>(special.seeks).fill(null));
  }
  const centre = placeOf(rows >> 1, cols >> 1);
  const cellsOf = (area: Area): number =>
    struck.reduce((sum, _, row) => sum + countBits(area.columnsIn(row, centre) & allColumns), 0);
  return areas.reduce((sum, area) => sum + EFFECT_WEIGHT + (area ? cellsOf(area) : 0), 0);
}
