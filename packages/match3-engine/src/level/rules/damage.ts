// What a step does to all that it strikes in a level: covers, pieces, tiles, the layers under them, and effects.
import {
  bitOf,
  cellOf,
  colorOf,
  countBits,
  countOf,
  coverCountOf,
  coverOf,
  EMPTY,
  firstPartOf,
  firstPlaceIn,
  isCovered,
  isFreeTile,
  lowestBit,
  rowOf,
  withCount,
} from '../../field/codes';
import { zeros } from '../../field/field';
import { firstGroup, nextGroup } from '../../field/groups';
import type { LayerType } from '../../field/pieces';
import { LAYER_EVENTS } from '../../model/definitions';
import type { CompiledEffect } from '../compile/effects';
import { indexOfPiece } from '../compile/entities';
import { setCount, type Underlay } from '../compile/layers';
import type { LevelState } from './state';

/** Leaves in `struck` only the tiles that are to be removed, and counts those. */
export function applyDamage(state: LevelState): void {
  const { field, layerGrid, collected } = state;
  const { codes, struck, unusual } = field;
  // Only the carpet that lay there when the step began counts.
  const carpeted = layerGrid.carpets.length > 0 ? carriedByEach(state) : null;
  const pointsPerTile = state.compiled.points.tile * state.play.step;
  for (let rows = field.struckRows; rows !== 0; rows &= rows - 1) {
    const row = lowestBit(rows);
    for (let rest = struck[row]! & unusual[row]!; rest !== 0; rest &= (rest - 1) & struck[row]!) {
      const place = firstPlaceIn(row, rest);
      const code = codes[place]!;
      if (isCovered(code)) peelCover(state, place, code);
      else if (isFreeTile(code)) countBroken(state, place, code);
      else hit(state, firstPartOf(place, code), code);
    }
    const tiles = struck[row]!;
    for (let rest = tiles; rest !== 0; rest &= rest - 1) collected[colorOf(codes[firstPlaceIn(row, rest)]!)]!++;
    state.score += pointsPerTile * countBits(tiles);
    peelUnder(state, row, tiles);
    for (let i = 0; carpeted && i < carpeted.length; i++) {
      layCarpet(state, layerGrid.carpets[i]!, row, tiles & carpeted[i]![row]!);
    }
  }
}

/** After the tiles are gone: broken pieces leave others, where no special tile has come, and buried things are dug up. */
export function afterDamage(state: LevelState): void {
  if (state.successors.length > 0) leaveSuccessors(state);
  if (state.layerGrid.buried.length > 0) digUp(state);
}

function peelCover(state: LevelState, place: number, code: number): void {
  const { field } = state;
  const layer = field.pieces.layers[coverOf(code)]!;
  const left = coverCountOf(code) - 1;
  field.struck[rowOf(place)]! &= ~bitOf(place);
  field.put(place, field.pieces.covered(code, layer, left));
  state.compiled.rules.paths.openToEnd(place);
  countPeeled(state, layer, place, left);
}

function peelUnder(state: LevelState, row: number, tiles: number): void {
  const { under } = state.layerGrid;
  for (let i = 0, unpeeled = tiles; i < under.length; i++) {
    const underlay = under[i]!;
    const columns = unpeeled & underlay.masks[row]!;
    unpeeled &= ~columns;
    for (let rest = columns; rest !== 0; rest &= rest - 1) {
      const place = firstPlaceIn(row, rest);
      setCount(underlay, place, underlay.counts[place]! - 1);
      countPeeled(state, underlay.type, place, underlay.counts[place]!);
    }
  }
}

function countPeeled(state: LevelState, { name, index }: LayerType, place: number, left: number): void {
  const { compiled, play } = state;
  state.score += compiled.points.hit;
  state.collected[compiled.entities.firstLayer + index]!++;
  play.recorder?.gather(LAYER_EVENTS[index] ?? 'peel', { cell: cellOf(place), left }, name);
}

/** One hit for each of a piece's cells that is struck, up to those that it has left. */
function hit(state: LevelState, first: number, code: number): void {
  const { field, compiled, play } = state;
  const { parts } = field.pieces.typeOf(code);
  let struckParts = 0;
  for (let i = 0; i < parts.length; i++) {
    const place = first + parts[i]!;
    if (field.struck[rowOf(place)]! & bitOf(place)) struckParts++;
    field.struck[rowOf(place)]! &= ~bitOf(place);
  }
  const had = countOf(code);
  const isEndless = had === 0;
  const hits = isEndless ? struckParts : Math.min(struckParts, had);
  state.score += compiled.points.hit * hits;
  applyEffects(state, compiled.effects.of(code).onHit, first, code, hits);
  if (hits !== had) {
    if (!isEndless) field.putWhole(first, withCount(field.codes[first]!, had - hits));
    play.recorder?.gather('damage', play.recorder.renew(first));
    return;
  }
  countBroken(state, first, code);
  play.recorder?.removed(first);
  for (let i = 0; i < parts.length; i++) {
    const place = first + parts[i]!;
    field.clear(rowOf(place), bitOf(place), compiled.rules.paths);
    compiled.rules.paths.openToEnd(place);
  }
}

function countBroken(state: LevelState, first: number, code: number): void {
  const index = indexOfPiece(code);
  state.collected[index]!++;
  if (state.compiled.spreaders.length > 0 && !state.broken.includes(index)) state.broken.push(index);
  applyEffects(state, state.compiled.effects.of(code).onBreak, first, code, 1);
}

function applyEffects(
  state: LevelState,
  effects: readonly CompiledEffect[],
  first: number,
  code: number,
  times: number,
): void {
  const { play } = state;
  for (let i = 0; i < effects.length; i++) {
    const effect = effects[i]!;
    const { name, parts } = state.field.pieces.typeOf(code);
    if (effect.do === 'give') {
      const count = effect.count * times;
      state.collected[effect.item.index]! += count;
      play.recorder?.gather('give', { item: effect.item.name, count, cell: cellOf(first) });
    } else if (effect.do === 'blast') (play.waiting ??= []).push({ effect: name, area: effect.area, centre: first });
    else for (const part of parts) state.successors.push({ place: first + part, codes: effect.codes });
  }
}

function leaveSuccessors(state: LevelState): void {
  const { field, play } = state;
  for (const { place, codes } of state.successors.splice(0)) {
    if (field.codes[place] !== EMPTY) continue;
    field.fill(place, state.colored(codes[codes.length > 1 ? play.random.below(codes.length) : 0]!));
    play.recorder?.made('become', place);
  }
}

export function digUp(state: LevelState): void {
  const { layerGrid, compiled } = state;
  for (const buried of layerGrid.buried) {
    if (!layerGrid.isBare(buried)) continue;
    const { name, row, col, size } = compiled.level.buried[buried.index]!;
    layerGrid.buried = layerGrid.buried.filter((each) => each !== buried);
    state.collected[compiled.entities.named(name).index]!++;
    state.score += compiled.points.exit;
    state.play.recorder?.gather('dig', { index: buried.index, item: name, cell: { row, col }, size });
  }
}

/** For each row, the cells of the step's matches that touch a carpet, and those in reach of its blasts that start on it. */
export function carriedBy({ field, play }: LevelState, { counts, masks }: Underlay): number[] {
  const carried = zeros(field.rows);
  for (let group = firstGroup(field); group; group = nextGroup(field)) {
    const { columns } = group;
    if (masks.some((carpet, row) => carpet & columns[row]!)) {
      carried.forEach((_, row) => (carried[row]! |= columns[row]!));
    }
  }
  for (const { centre, flight, columns } of play.reaches!) {
    if (counts[flight ? flight.from : centre]! > 0) columns.forEach((reached, row) => (carried[row]! |= reached));
  }
  return carried;
}

const carriedByEach = (state: LevelState): number[][] =>
  state.layerGrid.carpets.map((carpet) => carriedBy(state, carpet));

function layCarpet(state: LevelState, carpet: Underlay, row: number, columns: number): void {
  for (let rest = columns & ~carpet.masks[row]!; rest !== 0; rest &= rest - 1) {
    const place = firstPlaceIn(row, rest);
    setCount(carpet, place, 1);
    state.score += state.compiled.points.hit;
    state.play.recorder?.gather('lay', { cell: cellOf(place), left: 1 }, carpet.type.name);
  }
}
