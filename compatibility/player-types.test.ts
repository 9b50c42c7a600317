// War's types follow the number of players, and stay pairs wherever a program names no more.
import { expect, test } from 'vitest';
import { errorsOf } from './type-errors';

const PROGRAM = `
import * as war from '@campus/war-engine';
type Pair<Item> = readonly [Item, Item];
declare const options: war.GameOptions, texts: string[], count: number;

war.playGame(options).winner satisfies 1 | 2 | null;
war.playGame({ hands: ['2', '3'], rules: { pickup: ({ cards }) => cards, aceLow: true } }).winner satisfies 1 | 2 | null;
[options].map(war.playGame)[0]!.winner satisfies 1 | 2 | null;
texts.map(war.parseSummary)[0]!.wins satisfies Pair<number>;
war.simulate({ games: 1, seed: 1, from: war.createGame(options) }).wins satisfies Pair<number>;
(null! as ReturnType<typeof war.simulate>).wins satisfies Pair<number>;
war.PICKUPS.includes(war.createGame(options).rules.pickup);
for (const event of war.playRound(war.createGame(options)).events) {
  event.type satisfies 'play' | 'war' | 'lay' | 'reshuffle' | 'take' | 'short' | 'end';
}

const three = war.createGame({ hands: ['2', '3', '4'] });
war.playRound(three).events.some((event) => event.type === 'out' && event.player === 3);
war.simulate({ games: 1, seed: 1, from: three }).wins[2];
war.simulate({ games: 1, seed: 1, rules: { players: 4 }, onGame: (game) => game.winner === 4 }).wins[3];
war.playGame({ hands: texts }).winner === 5;
war.mergeSummaries([war.simulate({ games: 1, seed: 1, rules: { players: count } }), war.parseSummary('')]).wins[5];
war.enumerate({ rules: { players: 3 } }).wins[2];

war.playGame({ seed: 1, rules: { players: 3 } }).winner satisfies 1 | 2 | null;
`;

test('a game of two has pairs, and any other has lists', () => {
  // The last line is wrong, to show that the types are read.
  expect(errorsOf(PROGRAM)).toEqual(["Type 'number | null' does not satisfy the expected type '2 | 1 | null'."]);
});
