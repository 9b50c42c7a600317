import type { Skin } from '@campus/match3-view/board';

/** The app's pictures for the pieces, layers and items that levels define, by their names. */
export const SKIN: Skin = {};
