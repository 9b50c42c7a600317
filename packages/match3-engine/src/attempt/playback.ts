import type { LevelEvent, Travel } from '../level/rules/events';
import type { BoardEvent } from '../model/events';
import { CHANGES, type Change } from '../play/recorder';

/**
 * Where a piece of a `fall` or a `spawn` is at a tick, which may be a fraction, as may the `row` and `col` that it gives.
 * The piece is at `from` until it sets off, and at `to` once it has arrived.
 *
 * `depth` is 0 in the open. In a portal it rises to 1 half-way, when the position jumps from one mouth to the other, and
 * sinks to 0 again: scale or fade the piece by `1 - depth`.
 */
export function positionAt(travel: Travel, tick: number): { row: number; col: number; depth: number } {
  let { row, col } = travel.from;
  for (const leg of travel.way) {
    if (tick <= leg.start) break;
    if (tick < leg.end) {
      const part = (tick - leg.start) / (leg.end - leg.start);
      if (leg.by !== 'portal') {
        return { row: row + (leg.row - row) * part, col: col + (leg.col - col) * part, depth: 0 };
      }
      return part < 0.5 ? { row, col, depth: 2 * part } : { row: leg.row, col: leg.col, depth: 2 - 2 * part };
    }
    ({ row, col } = leg);
  }
  return { row, col, depth: 0 };
}

type AnyEvent = BoardEvent | LevelEvent;

/** Whether it is what a step does after its `match`, and before anything moves. */
const isChange = (event: AnyEvent): boolean =>
  event.type === 'blast' || event.type === 'fly' || (CHANGES.includes(event.type as Change) && !isPlacing(event));

const isPlacing = (event: AnyEvent): boolean => event.type === 'place' || (event.type === 'lay' && event.step === 0);

function goesWith(event: AnyEvent, last: AnyEvent): boolean {
  if (event.type === 'score' || event.type === 'goal' || event.type === 'curtain' || last.type === 'spend') return true;
  if (event.type === 'spawn') return last.type === 'fall';
  return isPlacing(event) ? isPlacing(last) : isChange(event) && (last.type === 'match' || isChange(last));
}

/**
 * The events of a level or a plain game, all of them and in order, in groups that are to be shown together:
 *
 * - `spend` and the action that it pays for.
 * - A step's `match`, and all that follows it before anything moves.
 * - A `fall` and the `spawn` straight after it, which share their ticks.
 * - All that `placePieces` puts on the board.
 *
 * `score`, `goal` and `curtain` join the group before them. Any other event begins a group.
 *
 * @example
 * for (const beat of beatsOf(events)) await Promise.all(beat.map(show));
 */
export function beatsOf<Event extends BoardEvent | LevelEvent = LevelEvent>(events: readonly Event[]): Event[][] {
  const beats: Event[][] = [];
  for (const [index, event] of events.entries()) {
    if (index > 0 && goesWith(event, events[index - 1]!)) beats.at(-1)!.push(event);
    else beats.push([event]);
  }
  return beats;
}
