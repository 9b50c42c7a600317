import { createGame, LIMITS, parseCards, type GameOptions, type Rules } from '@campus/war-engine';
import { hashOf, type Query } from '../ui/links';
import { attempt, readCount, readRules, ruleQuery, ruleTexts, type RuleTexts } from './rule-form';

type DealTexts = Record<'seed' | 'game' | 'p1' | 'p2' | 'p1Holds', string>;

/** What decides a game, as typed into the form or as it stands in a link. */
export type GameTexts = DealTexts & { rules: RuleTexts };

export interface Setup {
  readonly options: GameOptions & { readonly rules: Rules };
  /** The address that replays the game. */
  readonly hash: string;
}

export function gameTexts(query: Query): GameTexts {
  const { seed = '', game = '0', p1 = '', p2 = '', p1Holds = '' } = query;
  return { seed, game, p1, p2, p1Holds, rules: ruleTexts(query) };
}

/** The setup, unless a field has an error. The rules' errors are left to their own fields. */
export function readSetup(texts: GameTexts): { setup?: Setup; errors: Partial<DealTexts> } {
  const { seed } = texts;
  const [p1, p2, p1Holds] = [texts.p1.trim(), texts.p2.trim(), texts.p1Holds.trim()];
  const { rules } = readRules(texts.rules);
  const game = readCount('Game number', texts.game, 0, LIMITS.games - 1);
  const hasHands = Boolean(p1 || p2);

  const errors: Partial<DealTexts> = {};
  const note = (key: keyof DealTexts, error: string | undefined): void => {
    if (error) errors[key] ??= error;
  };
  if (!seed) note('seed', 'Give some text or a number.');
  note('game', game.error);
  if (hasHands) {
    note('p1', attempt(() => parseCards(p1)).error);
    note('p2', attempt(() => parseCards(p2)).error);
    if (p1Holds) note('p1Holds', 'Give either both hands or these cards: leave one of the two empty.');
  } else if (p1Holds) note('p1Holds', attempt(() => parseCards(p1Holds)).error);
  if (!rules || Object.keys(errors).length > 0) return { errors };

  const options = {
    seed,
    gameIndex: game.value,
    rules,
    ...(hasHands && { hands: [p1, p2] as const }),
    ...(p1Holds && { p1Holds }),
  };
  // What is left to be wrong is too many cards in all, or cards that the deck lacks.
  const { error } = attempt(() => createGame(options));
  if (error) return { errors: { [hasHands ? 'p2' : p1Holds ? 'p1Holds' : 'seed']: error } };

  const query = {
    seed,
    ...(game.value ? { game: String(game.value) } : {}),
    ...ruleQuery(rules),
    ...(hasHands && { p1, p2 }),
    ...(p1Holds && { p1Holds }),
  };
  return { setup: { options, hash: hashOf('/war', query) }, errors };
}
