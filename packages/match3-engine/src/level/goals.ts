// A level's goals: what each is about, what is left of it, and whether it could be met at all.
import { plural, shown, suggestion } from '@campus/input';
import { colorOf, isFirstPart, NO_COLOR, PLAIN } from '../field/codes';
import type { PieceType } from '../field/pieces';
import type { Goal } from './level';
import type { LevelPlay } from './level-play';
import { refuse } from './mistake';
import type { Plan } from './plan';
import { indexOfPiece, type Thing, type Things } from './things';

/** A goal, ready for play. */
export type Target = { readonly leftIn: (state: LevelPlay) => number } & (
  | { readonly verb: 'score'; readonly thing: null; readonly count: number }
  | { readonly verb: 'collect'; readonly thing: Thing; readonly count: number }
  | { readonly verb: 'clear' | 'cover'; readonly thing: Thing }
);

const isCarpet = (thing: Thing): boolean => thing.is === 'layer' && thing.type.role === 'carpet';

/** Whether a goal with this key can be about a thing. */
export const TAKES = {
  clear: (thing: Thing): boolean => (thing.is === 'piece' || thing.is === 'layer') && !isCarpet(thing),
  collect: (thing: Thing): boolean => !isCarpet(thing),
  cover: isCarpet,
};

export const namesFor = (things: Things, verb: keyof typeof TAKES): string[] =>
  [...things.byName].flatMap(([name, thing]) => (TAKES[verb](thing) ? name : []));

export function targetOf(things: Things, goal: Goal, i: number): Target {
  if ('score' in goal) {
    return { verb: 'score', thing: null, count: goal.score, leftIn: ({ score }) => Math.max(0, goal.score - score) };
  }
  const thingOf = (verb: keyof typeof TAKES, name: string): Thing => {
    const thing = things.byName.get(name);
    if (thing && TAKES[verb](thing)) return thing;
    if ('count' in goal && /^[A-Z]$/.test(name)) refuse(['goals', i], shortage(goal.count, `${name} tile`, 0));
    const path = ['goals', i, verb];
    if (thing) refuse(path, `a goal cannot ${verb} the ${name}. Use ${isCarpet(thing) ? 'cover' : 'collect'} for it.`);
    const names = namesFor(things, verb);
    const advice = names.length > 0 ? suggestion(name, names) : 'It has no carpet.';
    return refuse(path, `the level has no ${shown(name)} to ${verb}. ${advice}`);
  };
  if ('collect' in goal) {
    const thing = thingOf('collect', goal.collect);
    const { count } = goal;
    return { verb: 'collect', thing, count, leftIn: ({ collected }) => Math.max(0, count - collected[thing.index]!) };
  }
  const [verb, name] = 'clear' in goal ? (['clear', goal.clear] as const) : (['cover', goal.cover] as const);
  const thing = thingOf(verb, name);
  return { verb, thing, leftIn: ({ ground }) => things.countIn(ground, thing) };
}

/** Refuses a goal that is met at the start, or plainly never can be. */
export function checkGoals(plan: Plan): void {
  const { targets } = plan;
  targets.forEach((target, i) => {
    const first = targets.findIndex(({ verb, thing }) => verb === target.verb && thing === target.thing);
    const problem = first < i ? `goals[${first}] asks for the same. Keep one.` : problemOf(plan, target);
    if (problem !== null) refuse(['goals', i], problem);
  });
  const { stars } = plan.level;
  if (stars && stars[0]! > stars[1]!) refuse(['stars'], 'the third star cannot need less than the second.');
}

const shortage = (count: number, noun: string, most: number): string =>
  `it asks for ${plural(count, noun)}, but the level has ${most === 0 ? 'none' : `at most ${most}`}.`;

function problemOf(plan: Plan, target: Target): string | null {
  if (target.verb === 'score') {
    const { tile, hit, relic } = plan.level.scoring;
    return tile + hit + relic > 0 ? null : 'nothing scores in this level.';
  }
  const { thing } = target;
  if (thing.is === 'piece' && !thing.type.canBreak && !(thing.type.exits && plan.course.exits.length > 0)) {
    return thing.type.exits ? `the level has no exit for the ${thing.name}.` : `nothing can break the ${thing.name}.`;
  }
  if (target.verb === 'collect') {
    const most = mostOf(plan, thing);
    const noun =
      thing.is === 'color' ? `${thing.name} tile` : thing.is === 'layer' ? `${thing.name} layer` : thing.name;
    return target.count <= most ? null : shortage(target.count, noun, most);
  }
  if (plan.things.countIn(plan.ground, thing) === 0) {
    return isCarpet(thing) ? `the ${thing.name} lies everywhere already.` : `the level has no ${thing.name} to clear.`;
  }
  const isUnseeded = thing.is === 'layer' && isCarpet(thing) && plan.ground.totalOf(thing.type) === 0;
  return isUnseeded ? `no cell has the ${thing.name}, so it cannot spread. Draw some in layerMaps.` : null;
}

/** How many of a thing could ever be collected, or more. */
function mostOf(plan: Plan, thing: Thing): number {
  if (thing.is === 'piece') return piecesIn(plan, thing.type);
  if (thing.is === 'layer') return plan.ground.totalOf(thing.type);
  if (thing.is === 'color') return tilesIn(plan, thing.name);
  const isGiven = plan.effects.mayGive([...plan.givenCodes, ...plan.madeCodes, plan.supply?.code ?? PLAIN], thing);
  return isGiven ? Infinity : plan.level.buried.filter(({ name }) => name === thing.name).length;
}

function piecesIn({ givenCodes, madeCodes, supply, rules }: Plan, type: PieceType): number {
  const isIt = (code: number): boolean => indexOfPiece(code) === indexOfPiece(type.code);
  if (madeCodes.some(isIt) || (rules.specials && type.special?.match)) return Infinity;
  return (
    givenCodes.filter((code) => isIt(code) && isFirstPart(code)).length +
    (supply && isIt(supply.code) ? supply.count : 0)
  );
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
