import { plural } from '@campus/input';
import { isUnderWay, type Attempt } from '@campus/match3-engine';
import type { AttemptStore } from '@campus/match3-view';
import { SAVE_NAMES } from '../../storage/save-names';
import { hashOf } from '../../ui/links';
import { entryOf, type Entry } from '../catalog';
import { Attempts } from '../play/attempts';
import { progress } from './progress';

export const attempts = new Attempts({
  format: { name: SAVE_NAMES.attempts, version: 1 },
  title: 'attempts at the levels',
});

export const hashOfLevel = ({ id }: Entry): string => hashOf('/levels', { level: id });

export const storeOf = ({ id }: Entry): AttemptStore =>
  attempts.storeOf(id, ({ status, stars, score }) => {
    if (status === 'won') progress.add({ levels: { [id]: { stars, score } } });
  });

/** The levels that have been begun, the latest first, each with its attempt. */
export const underWay = (): { entry: Entry; attempt: Attempt }[] =>
  attempts.saved.flatMap(({ key, attempt }) => {
    const entry = entryOf(key);
    return entry && isUnderWay(attempt) ? [{ entry, attempt }] : [];
  });

export const budgetLeft = ({ movesLeft, secondsLeft }: Attempt): string =>
  secondsLeft === undefined ? plural(movesLeft, 'move') : plural(Math.ceil(secondsLeft), 'second');
