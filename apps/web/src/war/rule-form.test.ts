import { ruleQuery } from '@campus/reports';
import { DEFAULT_RULES } from '@campus/war-engine';
import { expect, test } from 'vitest';
import { fitEntries, readRules, ruleTexts, typePlayers } from './rule-form';

test('every kind of rule goes from a link to the rules and back', () => {
  const query = { faceDown: '1', players: '3', pickups: 'high-first,as-laid,won-pile', aceLow: 'true' };
  const { rules } = readRules(ruleTexts({ ...query, lowestBeatsHighest: 'false' }));
  const pickups = ['high-first', 'as-laid', 'won-pile'];
  expect(rules).toEqual({ ...DEFAULT_RULES, faceDown: 1, players: 3, pickups, aceLow: true });
  expect(ruleQuery(rules)).toEqual(query);
});

test.each([
  [{ aceLow: 'yes' }, 'aceLow', 'Ace low cannot be "yes".'],
  [{ players: '53' }, 'players', 'the limit is 52'],
  [{ pickups: 'as-laid,hi-first' }, 'pickups', 'Player 2’s pickup cannot be "hi-first".'],
  [{ players: '3', pickups: 'as-laid,shuffled' }, 'pickups', 'There are 3 players, but 2 pickups'],
  [{ suits: '81', pickups: 'as-laid,shuffled' }, 'suits', '1,053 cards'],
  [{ maxRounds: '' }, 'maxRounds', 'Round cap'],
])('%o is refused at its own field', (query, key, cause) => {
  expect(readRules(ruleTexts(query))).toEqual({ errors: { [key]: expect.stringContaining(cause) } });
});

test('an open rule is left out only while it is empty', () => {
  const open = ['pickup', 'maxRounds'];
  const { pickup, maxRounds, ...others } = DEFAULT_RULES;
  expect(readRules(ruleTexts({}, open), open).rules).toStrictEqual(others);
  expect(readRules(ruleTexts({ pickup, maxRounds }, open), open).rules).toStrictEqual({ ...DEFAULT_RULES });
});

test('a pickup for each player follows the number of players', () => {
  expect([fitEntries('a,b', 4), fitEntries('a,b,c', 2), fitEntries('', 3)]).toEqual(['a,b,b,b', 'a,b', '']);
});

test.each([
  [['2', '24', '2', '', '4'], 'a,b,c,d'],
  [['', '2', '6'], 'a,b,c,d,d,d'],
  [['2', 'x', '3'], 'a,b,c'],
])('no seat loses its pickup while %j is typed over 4 players', (steps, pickups) => {
  const texts = ruleTexts({ players: 4, pickups: 'a,b,c,d' });
  for (const typed of steps) typePlayers(texts, typed);
  expect(texts.pickups).toBe(pickups);
});

test('a pickup chosen while there were fewer seats stays, and no form gets the seats of another', () => {
  const [texts, other] = ['a,b,c,d', 'x,y'].map((pickups) => ruleTexts({ pickups }));
  typePlayers(texts, '2');
  texts.pickups = 'a,e';
  for (const each of [texts, other]) typePlayers(each, '4');
  expect([texts.pickups, other.pickups]).toEqual(['a,e,c,d', 'x,y,y,y']);
});
