// An attempt, opened for an action with events.
import { Recorder } from '../field/recorder';
import { toAttempt, type Attempt } from './attempt';
import type { LevelEvent } from './level-events';
import type { LevelPlay } from './level-play';
import { Travels } from './ways';

export function recordAttempt({ board, nextId }: Attempt, state: LevelPlay): void {
  const { field, play, compiled } = state;
  const recorder = (play.recorder = new Recorder(field, board, nextId, new Travels(compiled.routes, field)));
  recorder.progress = new ProgressReporter(state, recorder);
  play.reaches = [];
}

/** Sees that there is a move, and gives the next attempt. */
export function finishAttempt(
  { seed, index, boosters }: Attempt,
  state: LevelPlay,
): { attempt: Attempt; events: LevelEvent[] } {
  const recorder = state.play.recorder!;
  state.ensureMove();
  recorder.flush();
  const attempt = toAttempt(state, { seed, index, boosters, board: recorder.board, nextId: recorder.nextId });
  const { status, stars } = attempt;
  if (status !== 'playing') recorder.emit({ type: 'end', status, stars, reason: state.endReason });
  return { attempt, events: recorder.events as LevelEvent[] };
}

/** Emits the score, the goals and the curtains' goals, where they have changed since they were last emitted. */
class ProgressReporter {
  readonly #state: LevelPlay;
  readonly #recorder: Recorder;
  #score: number;
  readonly #watched: { readonly type: string; readonly index: number; readonly leftNow: () => number; left: number }[];

  constructor(state: LevelPlay, recorder: Recorder) {
    this.#state = state;
    this.#recorder = recorder;
    this.#score = state.score;
    const { goals, curtains } = state.compiled;
    const watch = (type: string, index: number, leftNow: () => number) => ({ type, index, leftNow, left: leftNow() });
    this.#watched = [
      ...goals.map((goal, index) => watch('goal', index, () => state.leftOf(goal))),
      ...curtains.map(({ goal, index }) => watch('curtain', index, () => goal.leftIn(state))),
    ];
  }

  emit(): void {
    const { score } = this.#state;
    if (score !== this.#score) this.#recorder.emit({ type: 'score', points: score - this.#score, score });
    this.#score = score;
    for (const watched of this.#watched) {
      const left = watched.leftNow();
      if (left !== watched.left) this.#recorder.emit({ type: watched.type, index: watched.index, left });
      watched.left = left;
    }
  }
}
