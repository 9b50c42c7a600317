// A level's goals: what each is about, and what is left of it.
import { plural, shown, suggestion, type Path } from '@campus/input';
import type { Field } from '../../field/field';
import type { Goal } from '../format/level';
import { givenBy, successorsOf, type Effects } from './effects';
import { indexOfPiece, type Entities, type Entity, type EntityFinder } from './entities';
import type { LayerGrid } from './layers';
import { refuse } from './mistakes';

/** What goals are measured on: the part of an attempt that tells how far it has come. */
export interface Progress {
  readonly field: Field;
  readonly layerGrid: LayerGrid;
  readonly score: number;
  /** By the index of each entity. */
  readonly collected: readonly number[];
}

/** A goal, ready for play. */
export type CompiledGoal = { readonly leftIn: (state: Progress) => number } & (
  | { readonly verb: 'score'; readonly entity: null; readonly count: number }
  | { readonly verb: 'collect'; readonly entity: Entity; readonly count: number }
  | { readonly verb: 'clear' | 'cover'; readonly entity: Entity }
);

export const isCarpet = (entity: Entity): boolean => entity.is === 'layer' && entity.type.role === 'carpet';

/** Whether a goal with this key can be about an entity. */
export const TAKES = {
  clear: (entity: Entity): boolean => (entity.is === 'piece' || entity.is === 'layer') && !isCarpet(entity),
  collect: (entity: Entity): boolean => !isCarpet(entity),
  cover: isCarpet,
};

export const namesFor = (entities: Entities, verb: keyof typeof TAKES): string[] =>
  [...entities.byName].flatMap(([name, entity]) => (TAKES[verb](entity) ? name : []));

export function compileGoal(entities: Entities, goal: Goal, at: Path, finder: EntityFinder): CompiledGoal {
  if ('score' in goal) {
    return { verb: 'score', entity: null, count: goal.score, leftIn: ({ score }) => Math.max(0, goal.score - score) };
  }
  const entityOf = (verb: keyof typeof TAKES, name: string): Entity => {
    const entity = entities.byName.get(name);
    if (entity && TAKES[verb](entity)) return entity;
    if ('count' in goal && /^[A-Z]$/.test(name)) {
      refuse(at, `it asks for ${plural(goal.count, `${name} tile`)}, but the level has none.`);
    }
    const path = [...at, verb];
    const other = entity && (isCarpet(entity) ? 'cover' : 'collect');
    if (other) refuse(path, `a goal cannot ${verb} the ${name}. Use ${other} for it.`);
    const names = namesFor(entities, verb);
    const advice = names.length > 0 ? suggestion(name, names) : 'It has no carpet.';
    return refuse(path, `the level has no ${shown(name)} to ${verb}. ${advice}`);
  };
  if ('collect' in goal) {
    const entity = entityOf('collect', goal.collect);
    const { count } = goal;
    return { verb: 'collect', entity, count, leftIn: ({ collected }) => Math.max(0, count - collected[entity.index]!) };
  }
  const [verb, name] = 'clear' in goal ? (['clear', goal.clear] as const) : (['cover', goal.cover] as const);
  const entity = entityOf(verb, name);
  return { verb, entity, leftIn: ({ layerGrid }) => finder.countIn(layerGrid, entity) };
}

/**
 * Whether a hit on each kind of piece helps a goal. To clear a piece, those that grow it help too; to collect something,
 * those that give it, or become one that helps.
 */
export function kindsThatHelp(
  { field, effects }: { readonly field: Field; readonly effects: Effects },
  verb: CompiledGoal['verb'],
  entity: Entity,
): boolean[] {
  const isIt = (code: number | null): boolean => code !== null && indexOfPiece(code) === entity.index;
  const yields = (code: number): boolean =>
    isIt(code) || givenBy([...effects.of(code).onHit, ...effects.of(code).onBreak], entity) > 0;
  return field.pieces.types.map(({ code, canBreak }) =>
    verb === 'clear'
      ? isIt(code) || (canBreak && isIt(effects.of(code).grows))
      : yields(code) || (canBreak && effects.madeBy([code], successorsOf).some(yields)),
  );
}
