// Refuses a goal that is met at the start, or plainly never can be.
import { plural } from '@campus/input';
import { colorOf, countOf, isFirstPart, isLoose, isPiece, isSwappable, kindOf, NO_COLOR } from '../field/codes';
import { givenBy, successorsOf } from './effects';
import { isCarpet, type Target } from './goals';
import { Ground } from './ground';
import { refuse } from './mistake';
import type { Plan } from './plan';
import { indexOfPiece, type Thing } from './things';

export function checkGoals(plan: Plan): void {
  const { targets } = plan;
  targets.forEach((target, i) => {
    const first = targets.findIndex(({ verb, thing }) => verb === target.verb && thing === target.thing);
    const problem = first < i ? `goals[${first}] asks for the same. Keep one.` : problemOf(plan, target);
    if (problem !== null) refuse(['goals', i], problem);
  });
  checkCurtains(plan);
  const { stars } = plan.level;
  if (stars && stars[0]! > stars[1]!) refuse(['stars'], 'the third star cannot need less than the second.');
}

/** Each must be able to open with what is outside it, or behind others that can. */
function checkCurtains(plan: Plan): void {
  const { curtains, things } = plan;
  const start = new Ground(plan.start, plan.ground);
  for (const { index, target } of curtains) {
    const isMet = (target.verb === 'clear' || target.verb === 'cover') && !things.shown.isAnyIn(start, target.thing);
    const problem = isMet
      ? 'it is met at the start, since only what no curtain hides counts for it.'
      : problemOf(plan, target);
    if (problem !== null) refuse(['curtains', index, 'opens'], problem);
  }
  for (let closed = curtains; closed.length > 0;) {
    const hidden = new Set(closed.flatMap(({ places }) => places));
    const stuck = closed.filter(({ target }) => !mayBeMet(plan, target, (place) => !hidden.has(place)));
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
function mayBeMet(plan: Plan, target: Target, isShown: (place: number) => boolean): boolean {
  const { thing } = target;
  if (thing === null || thing.is === 'color') return true;
  if (thing.is === 'layer' && isCarpet(thing)) return plan.ground.totalOf(thing.type, isShown) > 0;
  if (thing.is === 'piece' && !thing.type.canBreak && !plan.course.exits.some(isShown)) return false;
  return target.verb !== 'collect' || target.count <= mostOf(plan, thing, isShown);
}

function problemOf(plan: Plan, target: Target): string | null {
  if (target.verb === 'score') {
    const { tile, hit, exit } = plan.points;
    return tile + hit + exit > 0 ? null : 'nothing scores in this level.';
  }
  const { thing } = target;
  const { name } = thing;
  const lasting = whyItLasts(plan, thing);
  if (lasting) return lasting;
  if (target.verb === 'collect') {
    const most = thing.is === 'color' ? tilesIn(plan, name) : mostOf(plan, thing, () => true);
    if (target.count <= most) return null;
    const noun = thing.is === 'color' ? `${name} tile` : thing.is === 'layer' ? `${name} layer` : name;
    return `it asks for ${plural(target.count, noun)}, but the level has ${most === 0 ? 'none' : `at most ${most}`}.`;
  }
  const kept = plan.chutes.findIndex((chute) => chute.thing === thing && chute.least > 0);
  if (kept >= 0) {
    return `drops[${kept}] brings back the ${name} as soon as it is gone. Take away its least, or collect some.`;
  }
  if (isMetAtStart(plan, target)) {
    // What only comes later must be gone too, by the time that the other goals are met.
    const comesLater = plan.madeCodes.some((code) => indexOfPiece(code) === thing.index);
    if (comesLater && !plan.targets.every((each) => isMetAtStart(plan, each))) return null;
    return isCarpet(thing) ? `the ${name} lies everywhere already.` : `the level has no ${name} to clear.`;
  }
  const isUnseeded = thing.is === 'layer' && isCarpet(thing) && !plan.ground.has(thing.type);
  return isUnseeded ? `no cell has the ${name}, so it cannot spread. Draw some in layerMaps.` : null;
}

const isMetAtStart = ({ things, ground, starters }: Plan, target: Target): boolean =>
  (target.verb === 'clear' || target.verb === 'cover') &&
  !things.all.isAnyIn(ground, target.thing) &&
  !starters.some(({ code }) => things.ofPiece(code) === target.thing);

/** Null if it can go. */
function whyItLasts({ course, belts }: Plan, thing: Thing): string | null {
  const unbreakable = `nothing can break the ${thing.name}.`;
  if (thing.is === 'layer') return thing.type.matches || thing.type.hitBy !== 0 ? null : unbreakable;
  if (thing.is !== 'piece' || thing.type.canBreak) return null;
  const { exits, code } = thing.type;
  if (!exits) return unbreakable;
  if (!isLoose(code) && !isSwappable(code) && belts.size === 0) {
    return `the ${thing.name} neither falls nor swaps, so it cannot reach an exit.`;
  }
  return course.exits.length > 0 ? null : `the level has no exit for the ${thing.name}.`;
}

/** How many of a named thing could ever be collected, or more. */
function mostOf(plan: Plan, thing: Thing, isShown: (place: number) => boolean): number {
  const { level, field, ground, course, supply, rules, chutes, starters } = plan;
  if (thing.is === 'layer') return ground.totalOf(thing.type, isShown);
  if (thing.is === 'piece' && rules.specials && thing.type.special?.match) return Infinity;
  const yieldOf = yieldsOf(plan, thing);
  if (chutes.some(({ code, heads }) => yieldOf(code) > 0 && heads.some(isShown))) return Infinity;
  const buried = ground.buried.filter(
    ({ index, places }) => level.buried[index]!.name === thing.name && places.every(isShown),
  );
  const given = [
    ...field.codes.filter((code, place) => isPiece(code) && isFirstPart(code) && isShown(place)),
    ...course.queues.flatMap(({ head, codes }) => (isShown(head) ? codes : [])),
    ...starters.map(({ code }) => code),
  ];
  const supplied = supply && course.entries.some(isShown) ? supply.count * yieldOf(supply.code) : 0;
  return given.reduce((sum, code) => sum + yieldOf(code), buried.length + supplied);
}

/** For a piece, the most of a thing that can come of it, and of all that it becomes or grows. */
function yieldsOf({ field: { pieces }, effects }: Plan, thing: Thing): (code: number) => number {
  function ownOf(code: number): number {
    const { hitBy, canBreak } = pieces.typeOf(code);
    const perHit = hitBy === 0 ? 0 : givenBy(effects.of(code).onHit, thing);
    const ofHits = perHit === 0 ? 0 : perHit * (countOf(code) || Infinity);
    return (
      Number(indexOfPiece(code) === thing.index) + ofHits + (canBreak ? givenBy(effects.of(code).onBreak, thing) : 0)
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

function tilesIn({ level, field, ground, rules, givenCodes, madeCodes }: Plan, letter: string): number {
  const isDrawn = level.colors.includes(letter) && level.weights[letter] !== 0;
  const colors = [field.palette.indexOf(letter), ...(isDrawn ? [NO_COLOR] : [])];
  const isIt = (code: number): boolean => field.pieces.typeOf(code).hasColor && colors.includes(colorOf(code));
  if ((isDrawn && level.refill !== 'none') || madeCodes.some(isIt)) return Infinity;
  const given = givenCodes.filter(isIt).length;
  const covers = field.pieces.layers.reduce((sum, each) => sum + (each.role === 'cover' ? ground.totalOf(each) : 0), 0);
  // A match may leave a special tile of its colour, which counts again. That uses up three tiles or layers of cover.
  return rules.specials ? given + Math.floor((given + covers) / 3) : given;
}
