// The definitions to start from: those of the cookbook's levels, our special tiles, and three that are bare.
import { parseLevel, STANDARD_SPECIALS } from '@campus/match3-engine';
import { definitionsIn, isStandard, type Definition } from '../../draft/definitions';

const FILES = import.meta.glob('../../../../../../examples/mechanics/*.json', { eager: true, import: 'default' });

export type Start = Definition & {
  /** What it is an example of. */
  readonly about: string;
};

const recipes = Object.keys(FILES)
  .sort()
  .flatMap((path) => {
    const about = /\d+-([^/]+)\.json$/.exec(path)![1]!.replaceAll('-', ' ');
    const own = definitionsIn(parseLevel(FILES[path])).filter(({ traits }) => !isStandard(traits));
    return own.map((definition): Start => ({ ...definition, about }));
  });

export const RECIPES = recipes.filter(
  ({ traits }, i) => recipes.findIndex((each) => each.traits.name === traits.name) === i,
);

export const COOKBOOK: readonly Start[] = [
  ...RECIPES,
  // Copies, so that they count as the level's own.
  ...STANDARD_SPECIALS.map((traits): Start => ({ list: 'specials', traits: { ...traits }, about: 'standard gem' })),
];

export const BARE: { readonly [List in Definition['list']]: Definition & { list: List } } = {
  pieces: { list: 'pieces', traits: { name: '', mark: '' } },
  layers: { list: 'layers', traits: { name: '', lies: 'under' } },
  specials: { list: 'specials', traits: { name: '', mark: '', takes: ['.x.', 'xxx', '.x.'] } },
};

export const NOUNS = { pieces: 'piece', layers: 'layer', specials: 'special gem' } as const;
