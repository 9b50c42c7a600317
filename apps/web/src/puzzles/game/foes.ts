// All that a battle needs of the Expedition's editions. It has a file to itself, so that other battles load none of them.
import { editionOf, foeOf, type EncounterRecipe, type Foe } from '@campus/battle';
import { stageNameOf, type BattleSource } from './game';

export const foeIn = (recipe: EncounterRecipe): Foe => foeOf(editionOf(recipe), recipe.foe);

export const nameOf = ({ stage, bout }: BattleSource): string => (bout ? foeIn(bout).name : stageNameOf(stage));
