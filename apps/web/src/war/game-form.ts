import { handKey, ruleQuery } from '@campus/reports';
import { createGame, LIMITS, parseCards, type GameOptions, type Rules } from '@campus/war-engine';
import { check, Store } from '../storage/store.svelte';
import { hashOf, isSameQuery, newSeed, type Query } from '../ui/links';
import { playersIn, readCount, readRules, ruleTexts, tryReading, type RuleTexts } from './rule-form';
import { savedTable } from './saved-table';

/** What decides a game, as typed into the form or as it stands in a link. */
export interface GameTexts {
  seed: string;
  game: string;
  p1Holds: string;
  /** In seat order. It may be shorter or longer than the players are many. */
  hands: string[];
  rules: RuleTexts;
}

export interface Setup {
  readonly options: GameOptions<number> & { readonly rules: Rules<number> };
  /** The address that replays the game. */
  readonly hash: string;
}

/** By the fields' names in a link. */
type Errors = Partial<Record<string, string>>;

const handQuery = (hands: readonly string[]): Query =>
  Object.fromEntries(hands.map((hand, seat) => [handKey(seat), hand]));

const countFilled = (hands: readonly string[]): number => hands.findLastIndex((hand) => hand.trim() !== '') + 1;

export function gameTexts(query: Query): GameTexts {
  const { seed = '', game = '0', p1Holds = '' } = query;
  // One hand beyond the limit is read too, so that it is refused and not dropped.
  const given = Array.from({ length: LIMITS.players + 1 }, (_, seat) => query[handKey(seat)] ?? '');
  const hands = given.slice(0, countFilled(given));
  return { seed, game, p1Holds, hands, rules: ruleTexts({ players: Math.max(2, hands.length), ...query }) };
}

/** The reverse of `gameTexts`, mistakes included. */
const queryOf = ({ hands, rules, ...deal }: GameTexts): Query => ({ ...deal, ...handQuery(hands), ...rules });

/** A hand for each player, and any more that have been typed. */
export const handsIn = ({ hands, rules }: GameTexts): string[] =>
  Array.from({ length: Math.max(playersIn(rules) ?? 2, countFilled(hands)) }, (_, seat) => hands[seat] ?? '');

function handError(hand: string, seat: number, players: number): string | undefined {
  if (seat >= players) {
    return hand ? `There are ${players} players: leave this hand empty, or add a player.` : undefined;
  }
  return hand ? tryReading(() => parseCards(hand)).error : 'Give each player a hand, or leave them all empty.';
}

/** The setup, unless a field has an error. The rules' own errors are left to their fields. */
export function readSetup(texts: GameTexts): { setup?: Setup; errors: Errors } {
  const { seed } = texts;
  const p1Holds = texts.p1Holds.trim();
  const hands = handsIn(texts).map((hand) => hand.trim());
  const hasHands = hands.some(Boolean);
  const { rules } = readRules(texts.rules);
  const game = readCount('Game number', texts.game, 0, LIMITS.games - 1);

  const errors: Errors = {};
  const note = (key: string, error: string | undefined): void => {
    if (error) errors[key] = error;
  };
  if (!seed) note('seed', 'Give some text or a number.');
  note('game', game.error);
  if (hasHands) {
    const players = playersIn(texts.rules) ?? hands.length;
    hands.forEach((hand, seat) => note(handKey(seat), handError(hand, seat, players)));
    if (p1Holds) note('p1Holds', 'Give either the hands or these cards: leave one of the two empty.');
  } else if (p1Holds) note('p1Holds', tryReading(() => parseCards(p1Holds)).error);
  if (!rules || Object.keys(errors).length > 0) return { errors };

  const options = { seed, gameIndex: game.value, rules, ...(hasHands && { hands }), ...(p1Holds && { p1Holds }) };
  // What is left to be wrong is too many cards in all, cards that the deck lacks, or too few to go round.
  const { error } = tryReading(() => createGame<number>(options));
  if (error) return { errors: { [hasHands ? handKey(hands.length - 1) : p1Holds ? 'p1Holds' : 'players']: error } };

  const query = {
    seed,
    ...(game.value ? { game: String(game.value) } : {}),
    ...ruleQuery(rules),
    ...(hasHands && handQuery(hands)),
    ...(p1Holds && { p1Holds }),
  };
  return { setup: { options, hash: hashOf('/war', query) }, errors };
}

/** The address at which this tab last had the table, and what its form showed, whether dealt or not. */
const savedForm = new Store<{ hash: string; fields: Query }>({
  format: { name: 'campus-war-form', version: 1 },
  title: "War table's form",
  area: 'sessionStorage',
  read: (stored) => {
    const hash = check.text('hash', stored.hash);
    if (!hash.startsWith('#/war?')) check.fail('Its address is not one of a game of War.');
    const fields = Object.entries(check.record('fields', stored.fields));
    return { hash, fields: Object.fromEntries(fields.map(([key, text]) => [key, check.text(key, text)])) };
  },
});

export function formAt(query: Query): GameTexts {
  const saved = savedForm.current;
  return gameTexts(saved && isSameQuery(saved.hash, hashOf('/war', query)) ? saved.fields : query);
}

/** An address with no seed is about to be completed, so its form is not kept. */
export function keepForm(query: Query, texts: GameTexts): void {
  if (query.seed) savedForm.update(() => ({ hash: hashOf('/war', query), fields: queryOf(texts) }));
}

/** Where an address with no seed leads: a bare one to the last game, this tab's first, and any other to a new deal. */
export function completeAddress(query: Query): string {
  const latest =
    Object.keys(query).length === 0 ? (savedForm.current?.hash ?? savedTable.current?.places[0]?.hash) : undefined;
  return latest ?? hashOf('/war', { ...query, seed: newSeed() });
}
