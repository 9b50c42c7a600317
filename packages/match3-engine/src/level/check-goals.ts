// Refuses a goal that is met at the start, or plainly never can be.
import { plural } from '@campus/input';
import { colorOf, countOf, isFirstPart, isLoose, isPiece, isSwappable, kindOf, NO_COLOR } from '../field/codes';
import type { CompiledLevel } from './compile/compiled-level';
import { givenBy, successorsOf } from './compile/effects';
import { indexOfPiece, type Entity } from './compile/entities';
import { isCarpet, type CompiledGoal } from './compile/goals';
import { LayerGrid } from './compile/layers';
import { refuse } from './compile/mistakes';

export function checkGoals(compiled: CompiledLevel): void {
  const { goals } = compiled;
  goals.forEach((goal, i) => {
    const first = goals.findIndex(({ verb, entity }) => verb === goal.verb && entity === goal.entity);
    const problem = first < i ? `goals[${first}] asks for the same. Keep one.` : problemOf(compiled, goal);
    if (problem !== null) refuse(['goals', i], problem);
  });
  checkCurtains(compiled);
  const { stars } = compiled.level;
  if (stars && stars[0]! > stars[1]!) refuse(['stars'], 'the third star cannot need less than the second.');
}

/** Each must be able to open with what is outside it, or behind others that can. */
function checkCurtains(compiled: CompiledLevel): void {
  const { curtains, entities } = compiled;
  const start = new LayerGrid(compiled.start, compiled.layerGrid);
  for (const { index, goal } of curtains) {
    const isMet = (goal.verb === 'clear' || goal.verb === 'cover') && !entities.shown.isAnyIn(start, goal.entity);
    const problem = isMet
      ? 'it is met at the start, since only what no curtain hides counts for it.'
      : problemOf(compiled, goal);
    if (problem !== null) refuse(['curtains', index, 'opens'], problem);
  }
  for (let closed = curtains; closed.length > 0;) {
    const hidden = new Set(closed.flatMap(({ places }) => places));
    const stuck = closed.filter(({ goal }) => !mayBeMet(compiled, goal, (place) => !hidden.has(place)));
    if (stuck.length === closed.length) {
      refuse(
        ['curtains', stuck[0]!.index, 'opens'],
        'too much of what it asks for is behind it, or behind a curtain that waits for it.',
      );
    }
    closed = stuck;
  }
}

/** With only some of the cells in play. */
function mayBeMet(compiled: CompiledLevel, goal: CompiledGoal, isShown: (place: number) => boolean): boolean {
  const { entity } = goal;
  if (entity === null || entity.is === 'color') return true;
  if (entity.is === 'layer' && isCarpet(entity)) return compiled.layerGrid.totalOf(entity.type, isShown) > 0;
  if (entity.is === 'piece' && !entity.type.canBreak && !compiled.routes.exits.some(isShown)) return false;
  return goal.verb !== 'collect' || goal.count <= mostOf(compiled, entity, isShown);
}

function problemOf(compiled: CompiledLevel, goal: CompiledGoal): string | null {
  if (goal.verb === 'score') {
    const { tile, hit, exit } = compiled.points;
    return tile + hit + exit > 0 ? null : 'nothing scores in this level.';
  }
  const { entity } = goal;
  const { name } = entity;
  const lasting = whyItLasts(compiled, entity);
  if (lasting) return lasting;
  if (goal.verb === 'collect') {
    const most = entity.is === 'color' ? tilesIn(compiled, name) : mostOf(compiled, entity, () => true);
    if (goal.count <= most) return null;
    const noun = entity.is === 'color' ? `${name} tile` : entity.is === 'layer' ? `${name} layer` : name;
    return `it asks for ${plural(goal.count, noun)}, but the level has ${most === 0 ? 'none' : `at most ${most}`}.`;
  }
  const kept = compiled.drops.findIndex((drop) => drop.entity === entity && drop.least > 0);
  if (kept >= 0) {
    return `drops[${kept}] brings back the ${name} as soon as it is gone. Take away its least, or collect some.`;
  }
  if (isMetAtStart(compiled, goal)) {
    // What only comes later must be gone too, by the time that the other goals are met.
    const comesLater = compiled.madeCodes.some((code) => indexOfPiece(code) === entity.index);
    if (comesLater && !compiled.goals.every((each) => isMetAtStart(compiled, each))) return null;
    return isCarpet(entity) ? `the ${name} lies everywhere already.` : `the level has no ${name} to clear.`;
  }
  const isUnseeded = entity.is === 'layer' && isCarpet(entity) && !compiled.layerGrid.has(entity.type);
  return isUnseeded ? `no cell has the ${name}, so it cannot spread. Draw some in layerMaps.` : null;
}

const isMetAtStart = ({ entities, layerGrid, starters }: CompiledLevel, goal: CompiledGoal): boolean =>
  (goal.verb === 'clear' || goal.verb === 'cover') &&
  !entities.all.isAnyIn(layerGrid, goal.entity) &&
  !starters.some(({ code }) => entities.ofPiece(code) === goal.entity);

/** Null if it can go. */
function whyItLasts({ routes, belts }: CompiledLevel, entity: Entity): string | null {
  const unbreakable = `nothing can break the ${entity.name}.`;
  if (entity.is === 'layer') return entity.type.matches || entity.type.hitBy !== 0 ? null : unbreakable;
  if (entity.is !== 'piece' || entity.type.canBreak) return null;
  const { exits, code } = entity.type;
  if (!exits) return unbreakable;
  if (!isLoose(code) && !isSwappable(code) && belts.size === 0) {
    return `the ${entity.name} neither falls nor swaps, so it cannot reach an exit.`;
  }
  return routes.exits.length > 0 ? null : `the level has no exit for the ${entity.name}.`;
}

/** How many of an entity could ever be collected, or more. */
function mostOf(compiled: CompiledLevel, entity: Entity, isShown: (place: number) => boolean): number {
  const { level, field, layerGrid, routes, supply, rules, drops, starters } = compiled;
  if (entity.is === 'layer') return layerGrid.totalOf(entity.type, isShown);
  if (entity.is === 'piece' && rules.specials && entity.type.special?.match) return Infinity;
  const yieldOf = yieldsOf(compiled, entity);
  if (drops.some(({ code, heads }) => yieldOf(code) > 0 && heads.some(isShown))) return Infinity;
  const buried = layerGrid.buried.filter(
    ({ index, places }) => level.buried[index]!.name === entity.name && places.every(isShown),
  );
  const given = [
    ...field.codes.filter((code, place) => isPiece(code) && isFirstPart(code) && isShown(place)),
    ...routes.queues.flatMap(({ head, codes }) => (isShown(head) ? codes : [])),
    ...starters.map(({ code }) => code),
  ];
  const supplied = supply && routes.entries.some(isShown) ? supply.count * yieldOf(supply.code) : 0;
  return given.reduce((sum, code) => sum + yieldOf(code), buried.length + supplied);
}

/** For a piece, the most of an entity that can come of it, and of all that it becomes or grows. */
function yieldsOf({ field: { pieces }, effects }: CompiledLevel, entity: Entity): (code: number) => number {
  function ownOf(code: number): number {
    const { hitBy, canBreak } = pieces.typeOf(code);
    const perHit = hitBy === 0 ? 0 : givenBy(effects.of(code).onHit, entity);
    const ofHits = perHit === 0 ? 0 : perHit * (countOf(code) || Infinity);
    return (
      Number(indexOfPiece(code) === entity.index) + ofHits + (canBreak ? givenBy(effects.of(code).onBreak, entity) : 0)
    );
  }
  const later: number[] = [];
  function laterOf(code: number): number {
    const kind = kindOf(code);
    if (later[kind] !== undefined) return later[kind];
    if (!effects.madeBy([code]).some((each) => ownOf(each) > 0)) return (later[kind] = 0);
    // If it comes of itself, there is no end to it.
    later[kind] = Infinity;
    const { canBreak, parts } = pieces.typeOf(code);
    const behaviour = effects.of(code);
    if (behaviour.grows !== null && yieldOf(behaviour.grows) > 0) return Infinity;
    return (later[kind] = canBreak ? parts.length * Math.max(0, ...successorsOf(behaviour).map(yieldOf)) : 0);
  }
  const yieldOf = (code: number): number => ownOf(code) + laterOf(code);
  return yieldOf;
}

function tilesIn({ level, field, layerGrid, rules, givenCodes, madeCodes }: CompiledLevel, letter: string): number {
  const isDrawn = level.colors.includes(letter) && level.weights[letter] !== 0;
  const colors = [field.palette.indexOf(letter), ...(isDrawn ? [NO_COLOR] : [])];
  const isIt = (code: number): boolean => field.pieces.typeOf(code).hasColor && colors.includes(colorOf(code));
  if ((isDrawn && level.refill !== 'none') || madeCodes.some(isIt)) return Infinity;
  const given = givenCodes.filter(isIt).length;
  const covers = field.pieces.layers.reduce(
    (sum, each) => sum + (each.role === 'cover' ? layerGrid.totalOf(each) : 0),
    0,
  );
  // A match may leave a special tile of its colour, which counts again. That uses up three tiles or layers of cover.
  return rules.specials ? given + Math.floor((given + covers) / 3) : given;
}
