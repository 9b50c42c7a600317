import { nextChunkSize } from '@campus/batches';
import {
  BOTS,
  mergePlaytests,
  type BotName,
  type Level,
  type Playtest,
  type PlaytestOptions,
} from '@campus/match3-engine';
import { budgetOf, longerBudget, unitOf } from '@campus/reports';
import { cores, timeInWorker } from '../../workers/pool';
import { asPlayed, optionsOf, type PlaytestSettings } from '../pack/measures';
import type { Player } from '../pack/pack';

/** Short, since a change waits for the chunk under way. */
const CHUNK_MS = 50;
const CHUNK_GROWTH = 8;
const REDRAW_MS = 400;
/** So many attempts give a win rate to within ten points. */
const RELIABLE_ATTEMPTS = 100;

/** One playtest, which starts again whenever its options change. */
export class PlaytestRun {
  /** The attempts so far. Until the new ones come, those of the level as it was. */
  result = $state.raw<Playtest | null>(null);
  isStale = $state(true);
  isDone = $state(false);
  failure = $state('');
  /** The workers' time that it has had since its start, in milliseconds. */
  spent = 0;
  readonly #firstSize: number;
  #options: PlaytestOptions | null = null;
  #following = new AbortController();
  #handedOut = 0;
  #size = 0;
  #parts: Playtest[] = [];
  #drawnAt = 0;

  /** Its first estimate comes from `firstSize` attempts. */
  constructor(firstSize: number) {
    this.#firstSize = firstSize;
  }

  /** Whether it has enough attempts at the level as it is, to set anything by. */
  get isReliable(): boolean {
    return !this.isStale && this.result!.attempts >= RELIABLE_ATTEMPTS;
  }

  get hasWork(): boolean {
    return this.#handedOut < (this.#options?.attempts ?? 0) && !this.failure;
  }

  follow(options: PlaytestOptions | null): void {
    if (JSON.stringify(options) === JSON.stringify(this.#options)) return;
    this.#following.abort();
    this.#following = new AbortController();
    this.#options = options;
    this.#size = this.#firstSize;
    this.#parts = [];
    this.#handedOut = this.spent = 0;
    [this.isStale, this.isDone, this.failure] = [true, false, ''];
  }

  /** Plays the next few attempts. It ends early if the options change. */
  async playChunk(): Promise<void> {
    const [options, { signal }] = [this.#options!, this.#following];
    const firstIndex = this.#handedOut;
    const attempts = Math.min(this.#size, options.attempts - firstIndex);
    this.#handedOut += attempts;
    this.spent += CHUNK_MS;
    try {
      const { value, milliseconds } = await timeInWorker('playtest', { ...options, firstIndex, attempts }, signal);
      this.spent += Math.max(0, milliseconds - CHUNK_MS);
      this.#size = nextChunkSize({ games: attempts, milliseconds }, CHUNK_MS, CHUNK_GROWTH);
      this.#add(value, options.attempts);
    } catch (error) {
      if (!signal.aborted) this.failure = (error as Error).message;
    }
  }

  #add(part: Playtest, wanted: number): void {
    this.#parts.push(part);
    this.isDone = this.#parts.reduce((sum, { attempts }) => sum + attempts, 0) === wanted;
    if (!this.isStale && !this.isDone && performance.now() - this.#drawnAt < REDRAW_MS) return;
    this.result = mergePlaytests(this.#parts);
    this.#parts = [this.result];
    this.#drawnAt = performance.now();
    this.isStale = false;
  }
}

type Job = PlaytestSettings & { readonly level: Level };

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
  readonly runs: Readonly<Record<BotName, PlaytestRun>> = {
    greedy: new PlaytestRun(24),
    random: new PlaytestRun(24),
    lookahead: new PlaytestRun(1),
  };
  readonly skilled = new PlaytestRun(4);
  readonly longer = new PlaytestRun(8);
  /** The slowest comes last. */
  readonly #all = [this.runs.greedy, this.runs.random, this.skilled, this.longer, this.runs.lookahead];
  #chunksUnderWay = 0;

  get failure(): string | undefined {
    return this.#all.find(({ failure }) => failure)?.failure;
  }

  runOf(player: Player): PlaytestRun {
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
