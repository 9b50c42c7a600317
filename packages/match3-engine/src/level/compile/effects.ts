// What a level's pieces do of their own accord: their effects and what they grow, by kind.
import { shown, type Path } from '@campus/input';
import { Area } from '../../field/area';
import { kindOf } from '../../field/codes';
import type { Field } from '../../field/field';
import { STANDARD_PIECES, type PieceDefinition, type PieceEffect } from '../../model/definitions';
import type { Level } from '../format/level';
import type { Entities, Entity } from './entities';
import { findNamed, refuse } from './mistakes';
import { readPiece } from './read-tiles';

export type CompiledEffect =
  | { readonly do: 'give'; readonly item: Entity; readonly count: number }
  | { readonly do: 'become'; readonly codes: readonly number[] }
  | { readonly do: 'blast'; readonly area: Area };

interface Behaviour {
  readonly onHit: readonly CompiledEffect[];
  readonly onBreak: readonly CompiledEffect[];
  /** The code of what it grows. */
  readonly grows: number | null;
}

const IDLE: Behaviour = { onHit: [], onBreak: [], grows: null };

export class Effects {
  readonly #byKind: readonly Behaviour[];

  constructor(level: Level, field: Field, entities: Entities) {
    this.#byKind = field.pieces.types.map(({ name }) => {
      const definition = [...level.pieces, ...STANDARD_PIECES].find((each) => each.name === name);
      return definition ? readBehaviour(level, field, entities, definition) : IDLE;
    });
  }

  of(code: number): Behaviour {
    return this.#byKind[kindOf(code)]!;
  }

  /** Whether any piece has an effect. */
  get exist(): boolean {
    return this.#byKind.some(({ onHit, onBreak }) => onHit.length + onBreak.length > 0);
  }

  /** All that these pieces can become or grow, directly or in turn. */
  madeBy(codes: readonly number[], nextOf = offspringOf): number[] {
    const made = new Set<number>();
    const kinds = new Set(codes.map(kindOf));
    for (const kind of kinds) {
      for (const next of nextOf(this.#byKind[kind]!)) {
        made.add(next);
        kinds.add(kindOf(next));
      }
    }
    return [...made];
  }
}

/** How many of an item some effects give. */
export const givenBy = (effects: readonly CompiledEffect[], item: Entity): number =>
  effects.reduce((sum, effect) => sum + (effect.do === 'give' && effect.item === item ? effect.count : 0), 0);

export const successorsOf = ({ onBreak }: Behaviour): number[] =>
  onBreak.flatMap((effect) => (effect.do === 'become' ? effect.codes : []));

const offspringOf = (behaviour: Behaviour): number[] => [
  ...successorsOf(behaviour),
  ...(behaviour.grows === null ? [] : [behaviour.grows]),
];

function readBehaviour(level: Level, field: Field, entities: Entities, definition: PieceDefinition): Behaviour {
  const path = ['pieces', level.pieces.indexOf(definition)];
  const read = (key: 'onHit' | 'onBreak') =>
    (definition[key] ?? []).map((effect, i) => readEffect(level, field, entities, effect, [...path, key, i]));
  const { spreads } = definition;
  const grows = spreads === undefined ? null : readGrown(level, field, spreads, [...path, 'spreads']);
  return { onHit: read('onHit'), onBreak: read('onBreak'), grows };
}

function readEffect(level: Level, field: Field, entities: Entities, effect: PieceEffect, path: Path): CompiledEffect {
  if (effect.do === 'give') return { do: 'give', item: entities.named(effect.item), count: effect.count ?? 1 };
  if (effect.do === 'blast') return { do: 'blast', area: new Area(effect.takes) };
  const fail = (problem: string): never => refuse([...path, 'piece'], problem);
  return { do: 'become', codes: [effect.piece].flat().map((text) => readPiece(level, field, text, fail)) };
}

function readGrown({ specials }: Level, { pieces }: Field, name: string, path: Path): number {
  const fit = pieces.placeable.filter(({ hasColor, size, special }) => !hasColor && !size && !(special && !specials));
  return findNamed(fit, name, path, `${shown(name)} is not a piece of one cell with no colour.`).code;
}
