// The engine has no clock, so the time is kept here and told to it.
import { act, type Action, type Attempt, type LevelEvent, type Pace } from '@campus/match3-engine';

export interface Turn {
  readonly attempt: Attempt;
  readonly events: readonly LevelEvent[];
}

function afterWait(turn: Turn, seconds: number): Turn {
  if (turn.attempt.status !== 'playing' || turn.attempt.secondsLeft === undefined || seconds <= 0) return turn;
  const { attempt, events } = act(turn.attempt, { type: 'wait', seconds });
  return { attempt, events: [...turn.events, ...events] };
}

/**
 * An action, with the time that went before it and the time of its steps. Those cost a fixed time, as a bot's do, so that
 * the speed of the animations, reduced motion and Skip neither win nor lose any.
 */
export function takeTurn(attempt: Attempt, action: Action, { move, step }: Pace): Turn {
  const before = afterWait({ attempt, events: [] }, move);
  if (before.attempt.status !== 'playing') return before;
  const made = act(before.attempt, action);
  const steps = made.events.reduce((most, event) => ('step' in event ? Math.max(most, event.step) : most), 0);
  return afterWait({ attempt: made.attempt, events: [...before.events, ...made.events] }, step * steps);
}

/** Counts seconds down while it is wanted and the page is seen. It reads the time, so a late wake-up loses none. */
export class Timer {
  readonly #report: () => void;
  #left = 0;
  /** When it had `#left`; null while it stands still. */
  #since: number | null = null;
  #isWanted = false;
  #isAway = false;
  #timeout: ReturnType<typeof setTimeout> | undefined;

  /** `report` is called at each whole second, and when it stops. */
  constructor(report: () => void) {
    this.#report = report;
  }

  /** Follows the page until the signal, and then stands still. */
  connect(signal: AbortSignal): void {
    const follow = ({ type }: Event): void => {
      if (type !== 'visibilitychange') this.#isAway = type === 'pagehide';
      this.setRunning(this.#isWanted);
    };
    document.addEventListener('visibilitychange', follow, { signal });
    for (const type of ['pageshow', 'pagehide']) addEventListener(type, follow, { signal });
    signal.addEventListener('abort', () => this.setRunning(false));
  }

  get left(): number {
    return Math.max(0, this.#left - (this.#since === null ? 0 : (performance.now() - this.#since) / 1000));
  }

  /** It then stands still, and reports nothing of the time before. */
  reset(left: number): void {
    clearTimeout(this.#timeout);
    this.#left = left;
    this.#since = null;
    this.#isWanted = false;
  }

  setRunning(isWanted: boolean): void {
    this.#isWanted = isWanted;
    if (!isWanted || this.#isAway || document.hidden) return this.#stop();
    if (this.#since !== null) return;
    this.#since = performance.now();
    this.#awaitSecond();
  }

  #stop(): void {
    if (this.#since === null) return;
    clearTimeout(this.#timeout);
    this.#left = this.left;
    this.#since = null;
    this.#report();
  }

  #awaitSecond(next = Math.max(0, Math.ceil(this.left) - 1)): void {
    const wake = () => {
      if (this.left > next) return this.#awaitSecond(next);
      if (this.left > 0) this.#awaitSecond();
      this.#report();
    };
    this.#timeout = setTimeout(wake, Math.ceil(1000 * (this.left - next)));
  }
}
