import { SAVE_NAMES } from '../../storage/save-names';
import { Store } from '../../storage/store.svelte';
import type { SaveSummary } from '../../ui/feature';
import { saveSummaryOf, newGame, readFileGame, sourceOfFile, type Game, type Mode } from '../game/game';
import type { SharedStage } from './link';

export const STAGE_FILES = '#/stages';
export const STAGE_BATTLE = '#/stages/battle';

/** A stage file's battle earns nothing that is kept. */
export const stageMode: Mode & { save: Store<Game> } = {
  save: new Store({
    format: { name: SAVE_NAMES.stage, version: 1 },
    title: 'battle of a stage file',
    read: readFileGame,
  }),
};

export const newFileGame = (seed: string, { stage, file }: SharedStage, team: readonly string[]): Game => ({
  ...newGame(seed, stage, team),
  ...sourceOfFile(stage, file),
});

export const saveSummary = (): SaveSummary => saveSummaryOf(stageMode.save.current, STAGE_BATTLE);
