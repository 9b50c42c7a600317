// A definition as its form holds it, and back. Its name may be half typed, so there it calls itself by another.
import type { PieceEffect } from '@campus/match3-engine';
import { definitionsIn, freeMarks, freeName, withKey, type Definition } from '../../draft/definitions';
import type { Draft } from '../../draft/draft';
import { nameFrom } from '../../draft/names';

/** No definition can have this name. */
export const ITSELF = '(itself)';

function withOwnName(definition: Definition, from: string, to: string): Definition {
  const swap = (name: string): string => (name === from ? to : name);
  const { list, traits } = definition;
  if (list === 'pieces') return { list, traits: withKey(traits, 'spreads', traits.spreads && swap(traits.spreads)) };
  if (list === 'layers') return definition;
  const pairs = traits.pairs?.map((pair) =>
    withKey({ ...pair, with: pair.with.map(swap) }, 'spreads', pair.spreads?.map(swap)),
  );
  return { list, traits: withKey(traits, 'pairs', pairs) };
}

export const formOf = (definition: Definition): Definition => withOwnName(definition, definition.traits.name, ITSELF);

/** A copy to start from, with a name and a mark that the level has not used. */
export function newFormOf({ list, traits }: Definition, draft: Draft): Definition {
  const others = definitionsIn(draft);
  const form = formOf({ list, traits } as Definition);
  const isFree = list === 'layers' || freeMarks(list, others).includes(traits.mark);
  const name = traits.name && freeName(traits.name, others);
  return { list, traits: { ...form.traits, name, ...(!isFree && { mark: '' }) } } as Definition;
}

/** Reads the names of its items and its blasts. */
function withNamesRead(form: Definition): Definition {
  const { list, traits } = form;
  if (list === 'layers') return form;
  if (list === 'specials') {
    const pairs = traits.pairs?.map((pair) => ({ ...pair, effect: nameFrom(pair.effect) }));
    return {
      list,
      traits: withKey(withKey(traits, 'pairs', pairs), 'effect', traits.effect && nameFrom(traits.effect)),
    };
  }
  const read = (effects?: readonly PieceEffect[]) =>
    effects?.map((each) => (each.do === 'give' ? { ...each, item: nameFrom(each.item) } : each));
  return { list, traits: withKey(withKey(traits, 'onHit', read(traits.onHit)), 'onBreak', read(traits.onBreak)) };
}

/** Every name is typed as people write it. A mark that is not chosen comes from the name. */
export function definitionFrom(form: Definition, others: readonly Definition[]): Definition {
  const name = nameFrom(form.traits.name);
  const mark = form.list === 'layers' ? undefined : form.traits.mark || (freeMarks(form.list, others, name)[0] ?? '');
  const traits = { ...withNamesRead(form).traits, name, ...(mark !== undefined && { mark }) };
  return withOwnName({ ...form, traits } as Definition, ITSELF, name);
}
