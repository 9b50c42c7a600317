import { Random } from '@campus/random';
import { canMatch, isFreeTile } from '../../field/codes';
import type { ShuffleReason } from '../../model/events';
import { Play } from '../../play/play';
import { reorder } from '../../play/shuffle';
import { dealPlaces } from '../compile/deal';

/** More than a game tries, since a level has no recolouring to fall back on. */
const MAX_ORDERS = 100;

/** Puts the uncovered tiles in an order with a move and no match. If it finds none, it moves nothing and returns false. */
export function shuffleTiles(play: Play, reason: ShuffleReason): boolean {
  const { field } = play;
  const trial = new Play(field.copy(), play.rules, play.random, null);
  const { isFound, origins } = reorder(trial, MAX_ORDERS);
  if (!isFound) return false;
  for (const place of field.placesWhere(isFreeTile)) field.put(place, trial.field.codes[place]!);
  play.recorder?.shuffled(origins, reason, false);
  return true;
}

/** Whether `shuffleTiles` would find an order now. It changes nothing. */
export const canShuffle = ({ field, rules, random }: Play): boolean =>
  reorder(new Play(field.copy(), rules, new Random(random.state), null), MAX_ORDERS).isFound;

/** Ends a cascade by a shuffle, or else by new colours for the uncovered tiles. */
export function stopCascade(play: Play): void {
  if (shuffleTiles(play, 'cascade-limit')) return;
  const { field } = play;
  const colored = field.placesWhere((code) => isFreeTile(code) && canMatch(code));
  dealPlaces(play, colored);
  play.recorder?.shuffled([...field.codes.keys()], 'cascade-limit', true);
}
