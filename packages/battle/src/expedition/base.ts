import { USUAL_BOARD, USUAL_RULES } from '../campaign/stage-file';
import { TWEAKS } from '../campaign/stages';
import { CLASSIC } from '../classic/classic';
import type { Encounter } from '../core/definition/encounter';

/** What all battles of an expedition share. It has no units yet. */
export const BASE: Encounter = {
  board: USUAL_BOARD,
  rules: { ...USUAL_RULES, tweaks: TWEAKS },
  realmRule: null,
  mana: 24,
  // Early, so that it does not pay to spare the last enemy and heal.
  overtime: { after: 40, percent: 10 },
  burns: 'side-by-side',
  opens: 'player',
  par: null,
  roundsHealth: true,
  waves: [],
  endless: [],
  roster: [],
  draw: 'any',
  enemies: [],
  characters: [],
  abilities: [],
  elements: CLASSIC.elements,
  givesStars: false,
};
