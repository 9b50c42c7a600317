// The engine has no clock, so a play with a time limit tells it the time: a person's real one, or a bot's pace.
import type { Action, LevelEvent, Pace, Wait } from '@campus/match3-engine';

/** Reads `5`, `0.5s` or `2 seconds`, and gives null for anything else. */
export function parseSeconds(text: string): number | null {
  const [, figure] = /^(\d+(?:\.\d*)?|\.\d+)\s*(?:s|seconds?)?$/i.exec(text.trim()) ?? [];
  return figure === undefined ? null : Number(figure);
}

export interface Clock {
  /** The seconds that have passed since the last turn, if this is played now. */
  due(type?: (Action | Wait)['type']): number;
  /** Starts the next turn. */
  restart(events: readonly LevelEvent[]): void;
}

export function realClock(): Clock {
  let start = performance.now();
  return {
    due: () => (performance.now() - start) / 1000,
    restart: () => void (start = performance.now()),
  };
}

/** Takes what a bot does in a playtest: before each action, the steps of the last one and then the time for a move. */
export function pacedClock({ move, step }: Pace): Clock {
  let steps = 0;
  return {
    due: (type) => (type === 'wait' ? 0 : step * steps + move),
    restart(events) {
      if (events.every(({ type }) => type === 'wait')) return;
      // A shuffle is a step too, though no event says so.
      steps = events.findLast((event) => 'step' in event)?.step ?? 1;
    },
  };
}
