import { BOTS, type BotName, type Level } from '@campus/match3-engine';
import { budgetOf, longerBudget, unitOf } from '@campus/reports';
import { cores } from '../../workers/pool';
import { asPlayed, optionsOf } from '../pack/measures';
import type { Player } from '../pack/pack';
import { Run } from './run.svelte';
import type { Setup } from './setup';

type Job = Pick<Setup, 'player' | 'seed' | 'attempts'> & { readonly level: Level };

function playtestOf({ level, attempts, seed }: Job, player: Player, change = (budget: number) => budget) {
  return {
    attempts,
    seed,
    ...optionsOf(player),
    level: { ...asPlayed(level), [unitOf(level)]: change(budgetOf(level)) },
  };
}

/** Every bot's playtest of a level, a skill's, and the chosen player's with budget to spare. They share the workers equally. */
export class LivePlaytest {
  readonly runs: Readonly<Record<BotName, Run>> = { greedy: new Run(24), random: new Run(24), lookahead: new Run(1) };
  readonly skilled = new Run(4);
  readonly longer = new Run(8);
  /** The slowest comes last. */
  readonly #all = [this.runs.greedy, this.runs.random, this.skilled, this.longer, this.runs.lookahead];
  #chunksUnderWay = 0;

  get failure(): string | undefined {
    return this.#all.find(({ failure }) => failure)?.failure;
  }

  runOf(player: Player): Run {
    return typeof player === 'number' ? this.skilled : this.runs[player];
  }

  /** Null stops all, and so does an endless level. */
  follow(wanted: Job | null): void {
    const job = wanted?.level.endless ? null : wanted;
    for (const bot of BOTS) this.runs[bot].follow(job && playtestOf(job, bot));
    this.skilled.follow(typeof job?.player === 'number' ? playtestOf(job, job.player) : null);
    this.longer.follow(job && playtestOf(job, job.player, longerBudget));
    this.#handOut();
  }

  close(): void {
    this.follow(null);
  }

  /** It leaves one core to the page. */
  #handOut(): void {
    while (this.#chunksUnderWay < Math.max(1, cores() - 1)) {
      const [run] = this.#all.filter(({ hasWork }) => hasWork).sort((a, b) => a.spent - b.spent);
      if (!run) return;
      this.#chunksUnderWay++;
      void run.playChunk().then(() => {
        this.#chunksUnderWay--;
        this.#handOut();
      });
    }
  }
}
