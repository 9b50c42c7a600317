// What a verdict assumed, in words.
import { grouped, listed, plural } from '@campus/input';
import type { AssumedCap } from './judge/hearing';
import type { Finding } from './judge/judge';
import type { Names } from './reader/names';

const MOST_CAPS = 5;

function capNotes(caps: readonly AssumedCap[]): string[] {
  const [first] = caps;
  if (!first) return [];
  const all = [...new Set(caps.map(({ rounds }) => grouped(rounds)))];
  const several = all.length > MOST_CAPS ? `${all.length} different numbers of` : listed(all, 'and');
  return [
    all.length === 1
      ? `A game stops after ${plural(first.rounds, 'round')} with cards left, which is right only if that is the program's cap.`
      : `Games stop after ${several} rounds with cards left, which is right only if each had that cap.`,
    ...(first.told !== null && first.told !== first.rounds
      ? [`The text itself gives the cap as ${grouped(first.told)}.`]
      : []),
    ...(first.isAtEndOfDeal
      ? ['The dealt cards run out just there, so the program may never pick up the cards that were won.']
      : []),
  ];
}

/** Messages speak of seats, so names are tied to theirs. */
export function nameNotes(names: Names): string[] {
  const seats = new Map([...names].toReversed().map(([name, seat]) => [seat, name.replace('@', 'player ')]));
  const named = [...seats].filter(([seat, name]) => name !== `player ${seat}`).sort(([a], [b]) => a - b);
  const each = named.map(([seat, name]) => `player ${seat} is "${name[0]!.toUpperCase()}${name.slice(1)}"`);
  return each.length > 0 ? [`In this verdict, ${listed(each, 'and')}.`] : [];
}

export function notesOn({ hearing, fault }: Finding): string[] {
  const { caps, pickups, habits, reading, known, since } = hearing;
  const notes = capNotes(caps);
  if (fault) return notes;
  if (!known.named && pickups.length === 1) {
    notes.push('Only a won pile explains the text: the cards won are set aside, and shuffled when the hand is empty.');
  }
  if (habits.unseenAt) notes.push('The cards that decide a war are not shown, so its winner is taken on trust.');
  if (reading.taken.has('early')) notes.push('The winner of a round is named before its cards, and is not checked.');
  if (reading.taken.has('uncounted')) {
    notes.push(
      `A war is taken to have ${plural(known.rules.faceDown, 'card')} face down, whatever the number of lines.`,
    );
  }
  if (since.crashAt > since.resultAt) notes.push(`Line ${since.crashAt} shows a crash after the result.`);
  return notes;
}
