import { hashOf } from '../../ui/links';

export const STAGE_FILES = '#/stages';
export const STAGE_BATTLE = '#/stages/battle';
export const VERSION = 1;

/** The address holds the packed file, so it is also the link to share. */
export const briefingOf = (file: string): string => hashOf('/stages', { v: String(VERSION), file });

/** Asks for a new battle. `team` is a `teamField`. */
export const newBattleOf = (file: string, team: string): string =>
  hashOf('/stages/battle', { v: String(VERSION), team, file });
