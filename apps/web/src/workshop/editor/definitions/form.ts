// The definitions that a form can start from, and a definition as its form holds it, and back.
import { parseLevel, STANDARD_SPECIALS, type PieceEffect } from '@campus/match3-engine';
import { definitionsIn, freeMarks, freeName, isStandard, withKey, type Definition } from '../../draft/definitions';
import { nameFrom, type Draft } from '../../draft/draft';

const FILES = import.meta.glob('../../../../../../examples/mechanics/*.json', { eager: true, import: 'default' });

type Template = Definition & {
  /** What it is an example of. */
  readonly about: string;
};

const recipes = Object.keys(FILES)
  .sort()
  .flatMap((path) => {
    const about = /\d+-([^/]+)\.json$/.exec(path)![1]!.replaceAll('-', ' ');
    const own = definitionsIn(parseLevel(FILES[path])).filter(({ traits }) => !isStandard(traits));
    return own.map((definition): Template => ({ ...definition, about }));
  });

export const RECIPES = recipes.filter(
  ({ traits }, i) => recipes.findIndex((each) => each.traits.name === traits.name) === i,
);

/** Those of the cookbook's levels, and our special tiles. */
export const COOKBOOK: readonly Template[] = [
  ...RECIPES,
  // Copies, so that they count as the level's own.
  ...STANDARD_SPECIALS.map((traits): Template => ({ list: 'specials', traits: { ...traits }, about: 'standard gem' })),
];

export const BLANKS: { readonly [List in Definition['list']]: Definition & { list: List } } = {
  pieces: { list: 'pieces', traits: { name: '', mark: '' } },
  layers: { list: 'layers', traits: { name: '', lies: 'under' } },
  specials: { list: 'specials', traits: { name: '', mark: '', takes: ['.x.', 'xxx', '.x.'] } },
};

export const NOUNS = { pieces: 'piece', layers: 'layer', specials: 'special gem' } as const;

/** In a form, its name may be half typed, so there a definition calls itself by this, which none can have. */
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
