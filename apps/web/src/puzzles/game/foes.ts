// All that a battle needs of the Expedition's editions. It has a file to itself, so that other battles load none of them.
import { editionOf, foeOf, type EncounterRecipe, type Foe } from '@campus/battle';
import { stageNameOf, type Venue } from './venue';

export const foeIn = (recipe: EncounterRecipe): Foe => foeOf(editionOf(recipe), recipe.foe);

export const nameOf = ({ stage, bout }: Venue): string => (bout ? foeIn(bout).name : stageNameOf(stage));
