// Finds the house rule under which a failing text is right, if one alone will do.
import { unlessRefused } from '../errors';
import { RULE_TABLE, type AnyRules } from '../rules/rule-table';
import type { Finding } from './validator/validate';

type Change = readonly [rule: keyof AnyRules, value: number | string | boolean | undefined];

/** Each is another pass over the text, so only those are tried that could have mattered before the fault. */
function changesFor({ state, fatal: fault }: Finding, players: number): Change[] {
  const { game, known, earlier } = state;
  if (!game || !fault || fault.kind === 'stop' || fault.kind === 'unreadable') return [];
  // A program that never picks up its won cards would pass under some rules, which would hide its bug.
  if (fault.kind === 'end' && game.isAtEndOfDeal && !game.ending) return [];
  const { rules, dealing } = known;
  const each = (rule: Change[0], isWorthIt: boolean, ...values: Change[1][]): Change[] =>
    isWorthIt ? values.filter((value) => value !== rules[rule]).map((value) => [rule, value]) : [];
  const isCounted = state.progress.cases.includes('war') && state.conventions.faceDown.get(1) === 'hidden';
  const mayLayOthers = (game.wars > 0 || earlier.games > 0) && !isCounted;
  const isShort = game.depth > 0 && game.seats.some(({ hasRunShort }) => hasRunShort);
  const isOfDeck = fault.kind === 'dealt-card' && dealing.shuffles.length > 0;
  const isAtCap = fault.kind === 'end' && game.stage === 'between' && game.ending?.reason !== 'out-of-cards';
  return [
    ...each('aceLow', true, !rules.aceLow),
    ...each('lowestBeatsHighest', true, !rules.lowestBeatsHighest),
    ...each('faceDown', mayLayOthers, 1, 2, 3, 0, 4, 5),
    ...each('whenShort', isShort, 'last-card', 'draw', 'most-cards'),
    ...each('atCap', isAtCap, rules.atCap ? 'draw' : 'most-cards'),
    ...each('maxRounds', isAtCap && known.cap !== null, undefined),
    ...each('players', fault.kind === 'player' && dealing.shuffles.length > 0, players),
    ...each('jokers', isOfDeck, 2, 1, 4),
    ...each('suits', isOfDeck, 2 * rules.suits),
    ...each('ranks', isOfDeck, 8, 9),
  ];
}

/** The rule, with a sentence to follow the problem. `players` is the highest seat that plays in the text. */
export function suggestRule(
  finding: Finding,
  players: number,
  validateUnder: (change: object) => Finding,
): { rule: keyof AnyRules; advice: string } | null {
  for (const [rule, value] of changesFor(finding, players)) {
    // A change may not go with the other rules.
    const other = unlessRefused(() => validateUnder({ [rule]: value }));
    const shown = value ?? other?.state.caps[0]?.rounds;
    if (!other || other.fault || shown === undefined) continue;
    const setting = typeof shown === 'boolean' ? `turned ${shown ? 'on' : 'off'}` : `set to ${shown}`;
    return { rule, advice: ` The whole text is valid with the rule "${RULE_TABLE[rule].label}" ${setting}.` };
  }
  return null;
}
