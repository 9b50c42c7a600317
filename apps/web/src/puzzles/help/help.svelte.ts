import type { Encounter, EncounterRecipe } from '@campus/battle';

export const BASICS = 'Basics';
/** Opens the page that suits the screen. */
export const ANY_PAGE = '';

class Help {
  /** Where it is open: the name of a page, or the id of a topic. */
  at = $state<string | null>(null);
  /** Of the battle on the screen, which the help is about. */
  encounter = $state.raw<Encounter | undefined>();
  /** Of that battle, if it is an Expedition's. */
  recipe = $state.raw<EncounterRecipe | undefined>();
  /** What an Expedition's battles share, while the help is open between them. */
  base = $state.raw<Encounter | undefined>();

  /** Those whose numbers the help gives. */
  get rules(): Encounter | undefined {
    return this.encounter ?? this.base;
  }
}

export const help = new Help();
