// A level's goals: what each is about, and what is left of it.
import { plural, shown, suggestion, type Path } from '@campus/input';
import { givenBy, successorsOf } from './effects';
import type { Goal } from './level';
import type { LevelPlay } from './level-play';
import { refuse } from './mistake';
import type { Plan } from './plan';
import { indexOfPiece, type Census, type Thing, type Things } from './things';

/** A goal, ready for play. */
export type Target = { readonly leftIn: (state: LevelPlay) => number } & (
  | { readonly verb: 'score'; readonly thing: null; readonly count: number }
  | { readonly verb: 'collect'; readonly thing: Thing; readonly count: number }
  | { readonly verb: 'clear' | 'cover'; readonly thing: Thing }
);

export const isCarpet = (thing: Thing): boolean => thing.is === 'layer' && thing.type.role === 'carpet';

/** Whether a goal with this key can be about a thing. */
export const TAKES = {
  clear: (thing: Thing): boolean => (thing.is === 'piece' || thing.is === 'layer') && !isCarpet(thing),
  collect: (thing: Thing): boolean => !isCarpet(thing),
  cover: isCarpet,
};

export const namesFor = (things: Things, verb: keyof typeof TAKES): string[] =>
  [...things.byName].flatMap(([name, thing]) => (TAKES[verb](thing) ? name : []));

export function targetOf(things: Things, goal: Goal, at: Path, census: Census): Target {
  if ('score' in goal) {
    return { verb: 'score', thing: null, count: goal.score, leftIn: ({ score }) => Math.max(0, goal.score - score) };
  }
  const thingOf = (verb: keyof typeof TAKES, name: string): Thing => {
    const thing = things.byName.get(name);
    if (thing && TAKES[verb](thing)) return thing;
    if ('count' in goal && /^[A-Z]$/.test(name)) {
      refuse(at, `it asks for ${plural(goal.count, `${name} tile`)}, but the level has none.`);
    }
    const path = [...at, verb];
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
  return { verb, thing, leftIn: ({ ground }) => census.countIn(ground, thing) };
}

/** Whether a blow to each kind of piece helps a goal. To clear a piece, those that grow it help too; to collect a thing, those that give it, or become one that helps. */
export function kindsThatHelp({ field, effects }: Plan, verb: Target['verb'], thing: Thing): boolean[] {
  const isIt = (code: number | null): boolean => code !== null && indexOfPiece(code) === thing.index;
  const yields = (code: number): boolean =>
    isIt(code) || givenBy([...effects.of(code).onHit, ...effects.of(code).onBreak], thing) > 0;
  return field.pieces.types.map(({ code, canBreak }) =>
    verb === 'clear'
      ? isIt(code) || (canBreak && isIt(effects.of(code).grows))
      : yields(code) || (canBreak && effects.madeBy([code], successorsOf).some(yields)),
  );
}
