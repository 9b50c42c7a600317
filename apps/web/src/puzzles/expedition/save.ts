// The one run that is saved, and every change to it.
import { advance, describe, startExpedition, withBattle, type Step } from '@campus/battle';
import { plural } from '@campus/input';
import { SAVE_NAMES } from '../../storage/save-names';
import { Store } from '../../storage/store.svelte';
import type { SaveSummary } from '../../ui/feature';
import type { Game, Mode } from '../game/game';
import type { TeamNames } from '../team/team-picker.svelte';
import { chronicle, chronicleOf } from './chronicle/chronicle';
import { gameOf, isRunning, locationText, readRun, type Run } from './run';
import { RUN, type RunOptions } from './run-options';

export const save = new Store<Run>({
  format: { name: SAVE_NAMES.expedition, version: 3 },
  title: 'expedition',
  read: readRun,
});

/** It changes nothing the second time, so it is done whenever the chronicle might be behind the save. */
function record(): void {
  if (save.current) chronicle.add(chronicleOf(save.current));
}

record();

function write(run: Run): boolean {
  const isStored = save.update(() => run);
  if (!gameOf(run)?.battle.turn) record();
  return isStored;
}

// A run is changed only as it has been seen. After news from another tab, each of these three does nothing, and says so.

export function take(step: Step): boolean {
  if (save.catchUp() || !save.current || save.current.isGivenUp) return false;
  const { expedition, events } = advance(save.current.expedition, step);
  write({ ...save.current, expedition, log: events.flatMap(describe) });
  return true;
}

export function giveUp(): boolean {
  if (save.catchUp()) return false;
  if (isRunning(save.current)) write({ ...save.current, isGivenUp: true });
  return true;
}

/** A run that is under way is given up for it. */
export function begin(options: RunOptions, team: TeamNames): boolean {
  if (!giveUp()) return false;
  record();
  write({ startedAt: Date.now(), expedition: startExpedition({ ...options, team }), log: [], isGivenUp: false });
  return true;
}

/** The run's battle, as the save of a mode. It can be played on, but neither replaced nor removed. */
export const expeditionMode: Mode = {
  save: {
    name: save.name,
    get current(): Game | null {
      return save.current && gameOf(save.current);
    },
    watch: (watcher) => save.watch(watcher),
    catchUp: () => save.catchUp(),
    update(change) {
      const [run, game] = [save.current, change(this.current)];
      if (!run || !game) return false;
      return write({ ...run, expedition: withBattle(run.expedition, game.battle), log: game.log });
    },
  },
};

export function saveSummary(): SaveSummary {
  const run = save.current;
  const { bestRank } = chronicle.current;
  const record = bestRank > 0 ? `Rank ${bestRank} won` : undefined;
  if (!run) return { record };
  if (!isRunning(save.current)) return { result: RUN, record };
  const text = `${locationText(run.expedition)}, with ${plural(run.expedition.charms.length, 'charm')}.`;
  return { resume: { hash: RUN, text }, record };
}
