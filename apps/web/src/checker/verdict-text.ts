// What the page says of a verdict, beside the checker's own sentences.
import { grouped, plural } from '@campus/input';
import { CASE_TEXTS } from '@campus/reports';
import { GAME_CASES, type GameCase, type Verdict } from '@campus/war-engine';

interface Headline {
  /** The status, but for a valid text that needs a cap to be assumed. */
  readonly kind: Verdict['status'] | 'capped';
  readonly title: string;
  readonly sentences: readonly string[];
}

export function headlineOf({ status, problem, cap, games }: Verdict): Headline {
  if (status === 'mistake') return { kind: status, title: 'The first mistake', sentences: [problem!] };
  if (status === 'unreadable') {
    const sentences = ['This is no verdict on your program: the checker cannot tell what is meant.', problem!];
    return { kind: status, title: 'Unreadable', sentences };
  }
  if (cap !== null) {
    const advice = 'If your program has a cap, give it under “Round cap”. If it has none, it stopped too soon.';
    return { kind: 'capped', title: `Valid only if the round cap is ${grouped(cap)}`, sentences: [advice] };
  }
  const title = games > 1 ? `${grouped(games)} valid games` : 'A valid game';
  return { kind: status, title, sentences: ['All that the text tells is right under these rules, to the end.'] };
}

/** How much was checked. Empty if that was no round at all. */
export function extentOf({ valid, rounds, games }: Verdict): string {
  if (rounds === 0) return '';
  return `Followed ${plural(rounds, 'round')} in ${plural(games, 'game')}${valid ? '' : ', up to that line'}.`;
}

/** The lists under a verdict, without those that are empty. */
export function listsOf({ valid, rounds, cases, pickups }: Verdict): { title: string; items: readonly string[] }[] {
  const textsOf = (some: readonly GameCase[]): string[] => some.map((each) => CASE_TEXTS[each]);
  const others = rounds > 0 ? GAME_CASES.filter((each) => !cases.includes(each)) : [];
  return [
    { title: 'Seen to be right', items: textsOf(cases) },
    // Such a case may be the very thing that went wrong, or come later in the text.
    { title: valid ? 'Never came up' : 'Not seen before that line', items: textsOf(others) },
    { title: 'Pickups that fit', items: pickups },
  ].filter(({ items }) => items.length > 0);
}
