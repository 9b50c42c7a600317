import { BOTS, type BotName, type Level } from '@campus/match3-engine';
import { budgetOf, longerBudget, unitOf } from '@campus/reports';
import { cores } from '../../workers/pool';
import { Run } from './run.svelte';
import type { Setup } from './setup';

type Job = Setup & { readonly level: Level };

/** What no bot reads is left out, so that a change to it starts nothing again. */
const UNREAD = ['name', 'stars', 'boosters', 'meta'];

function optionsOf({ level, attempts, seed }: Job, bot: BotName, change = (budget: number) => budget) {
  const played = Object.fromEntries(Object.entries(level).filter(([key]) => !UNREAD.includes(key)));
  return { attempts, seed, bot, level: { ...played, [unitOf(level)]: change(budgetOf(level)) } as Level };
}

/** Every bot's playtest of a level, and the chosen one's with moves or seconds to spare. They get equal shares of the workers. */
export class LivePlaytest {
  readonly runs: Readonly<Record<BotName, Run>> = { greedy: new Run(24), random: new Run(24), lookahead: new Run(1) };
  readonly longer = new Run(8);
  /** The slowest comes last. */
  readonly #all = [this.runs.greedy, this.runs.random, this.longer, this.runs.lookahead];
  #chunksUnderWay = 0;

  get failure(): string | undefined {
    return this.#all.find(({ failure }) => failure)?.failure;
  }

  /** Null stops all, and so does an endless level. */
  follow(wanted: Job | null): void {
    const job = wanted?.level.endless ? null : wanted;
    for (const bot of BOTS) this.runs[bot].follow(job && optionsOf(job, bot));
    this.longer.follow(job && optionsOf(job, job.bot, longerBudget));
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
