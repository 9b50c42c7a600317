import { sweep } from '@campus/testing';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { anyFurtherRules, anyRules } from '../../test/arbitraries';
import { anyWording, tell } from '../../test/wordings';
import { checkTranscript, playGame } from '..';

const holds = (property, numRuns) => fc.assert(property, { seed: 26, numRuns: sweep(numRuns / 5, numRuns) });

/** Where ranks stand alone, a player called A cannot be told from the Ace. */
const isClear = ({ spelling, names }) => spelling !== 'ranks' || names !== 'letters';

it('a right game under any rules, in any wording, is never a mistake', () => {
  const property = fc.property(fc.oneof(anyRules, anyFurtherRules), fc.nat(), anyWording, (wanted, seed, wording) => {
    fc.pre((wanted.players ?? 2) <= 8 && wanted.ranks * wanted.suits <= 120);
    const rules = { ...wanted, maxRounds: Math.min(wanted.maxRounds, 120) };
    const verdict = checkTranscript(tell({ seed, rules }, wording), { rules });
    expect(verdict.status === 'mistake' ? verdict.problem : null).toBeNull();
  });
  holds(property, 750);
});

it('a standard game in any wording is valid, with its rounds and its cap', () => {
  const pickup = fc.constantFrom('winner-first', 'as-laid', 'shuffled', 'won-pile');
  const property = fc.property(pickup, fc.nat(), anyWording, (pickup, seed, wording) => {
    fc.pre(isClear(wording));
    const game = { seed, rules: { pickup, maxRounds: 150 } };
    const { rounds, reason } = playGame(game);
    const verdict = checkTranscript(tell(game, wording));
    expect(verdict).toMatchObject({ problem: null, rounds, games: 1, cap: reason === 'round-cap' ? 150 : null });
    expect(verdict.pickups).toContain(pickup);
  });
  holds(property, 400);
});

it('a game under another rule is a mistake in any wording, which names the rule', () => {
  const others = [
    [{ aceLow: true }, '"Ace low" turned on'],
    [{ faceDown: 1 }, '"Face down" set to 1'],
  ];
  const property = fc.property(fc.constantFrom(...others), fc.nat(), anyWording, ([rules, advice], seed, wording) => {
    const game = { seed, rules: { ...rules, maxRounds: 300 } };
    fc.pre(isClear(wording) && playGame(game).rounds === 300 && playGame(game).wars > 8);
    expect(checkTranscript(tell(game, wording))).toMatchObject({
      status: 'mistake',
      problem: expect.stringContaining(`The whole text is valid with the rule ${advice}.`),
    });
  });
  holds(property, 60);
});

it('any text gets a verdict that agrees with itself', () => {
  const piece = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 6 }),
    fc.constantFrom(
      ...'player 1|player 2|P3|Ann|plays|wins|the game|war|draw|game over|is out|face down|xx|Joker|1|0|251|:|?|\n|\n|\n'.split(
        '|',
      ),
      ...['4 of Spades', 'Queen of Hearts', '4H', '♠', '1 of Clubs', '| 4 |', 'limit reached', 'Exception', '\r'],
      ...['\nplayer 1 plays 8H\n', '\nplayer 2 plays 8C\n', '\nplayer 2 plays 9C\n'],
    ),
  );
  const property = fc.property(fc.array(piece, { maxLength: 60, size: 'max' }), (pieces) => {
    const text = pieces.join(' ');
    const { valid, status, line, problem } = checkTranscript(text);
    if (valid) return void expect([status, line, problem]).toEqual(['valid', null, null]);
    expect(problem).toMatch(new RegExp(`^Line ${line}${{ mistake: ':', unreadable: ',' }[status]} `));
    expect(line).toBeGreaterThanOrEqual(1);
    expect(line).toBeLessThanOrEqual(text.split(/\r\n?|\n/).length);
  });
  holds(property, 3000);
});
