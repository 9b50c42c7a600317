import type { Encounter } from '@campus/battle';

export const BASICS = 'Basics';

class Help {
  /** Where it is open: the name of a page, or the id of a topic. */
  at = $state<string | null>(null);
  /** Of the battle on the screen, which the help is about. */
  encounter = $state.raw<Encounter | undefined>();
}

export const help = new Help();
