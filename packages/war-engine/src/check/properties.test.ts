import { sweep } from '@campus/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { anyFurtherRules, anyRules } from '../../test/arbitraries';
import { checkTranscript, createGame, transcript } from '..';

const anyGame = fc.tuple(fc.oneof(anyRules, anyFurtherRules), fc.nat()).map(([wanted, seed]) => {
  const rules = { ...wanted, maxRounds: Math.min(wanted.maxRounds, 250) };
  return { rules, hands: createGame({ seed, rules }).dealt, lines: [...transcript({ seed, rules })] };
});

/** What a user may leave out. */
const anyOmissions = fc.record({ deal: fc.boolean(), pickup: fc.boolean(), cap: fc.boolean() });

const optionsFor = ({ rules, hands }, omit) => ({
  hands: omit.deal ? undefined : hands,
  rules: {
    ...rules,
    ...(omit.pickup && { pickup: undefined, pickups: undefined }),
    ...(omit.cap && { maxRounds: undefined }),
  },
});

const holds = (property, numRuns) => fc.assert(property, { seed: 15, numRuns: sweep(numRuns / 5, numRuns) });
const indexesOf = (lines, pattern) => lines.flatMap((line, i) => (pattern.test(line) ? [i] : []));

describe('under any rules, whatever is left out', () => {
  it('a true transcript is valid, and lists its own pickup', () => {
    const property = fc.property(anyGame, anyOmissions, (game, omit) => {
      const verdict = checkTranscript(game.lines.join('\n'), optionsFor(game, omit));
      expect(verdict).toMatchObject({ valid: true, line: null, problem: null });
      expect(verdict.pickups).toContain(game.rules.pickups ? 'won-pile' : game.rules.pickup);
    });
    holds(property, 500);
  });

  it('so is one from hands of any cards', () => {
    const card = fc.constantFrom('AS', 'AH', 'A', '1', '2C', '2', '7D', 'KH', '15', '250', 'Joker');
    const hands = fc.array(
      fc.array(card, { minLength: 1, maxLength: 12 }).map((hand) => hand.join(' ')),
      { minLength: 2, maxLength: 4 },
    );
    const property = fc.property(anyFurtherRules, hands, anyOmissions, (wanted, hands, omit) => {
      const rules = { ...wanted, maxRounds: 200, players: undefined, pickups: undefined };
      const text = [...transcript({ seed: 1, hands, rules })].join('\n');
      expect(checkTranscript(text, optionsFor({ rules, hands }, { ...omit, deal: false })).problem).toBeNull();
    });
    holds(property, 300);
  });

  const otherPlayer = (line) => line.replace(/\d+/, (player) => (player === '1' ? '2' : '1'));
  const MISTAKES = {
    'another player': [/^player|^war card/, (line) => [otherPlayer(line)]],
    'a missing line': [/wins the (war )?round|^war$|is out/, () => []],
    'a card that no deck has': [/Card is [^x]/, (line) => [line.replace(/Card is .*/, 'Card is 1')]],
    'a hidden card that should show': [/Card is [^x]/, (line) => [line.replace(/Card is .*/, 'Card is xx')]],
    'a war without a tie': [/wins the (war )?round/, (line) => ['war', line]],
  };

  it.each(Object.entries(MISTAKES))('%s is found in its line', (_, [pattern, change]) => {
    const property = fc.property(anyGame, anyOmissions, fc.nat(), (game, omit, pick) => {
      // After the last round, a draw at an unknown cap could stand in for a missing line.
      const places = indexesOf(game.lines.slice(0, -1), pattern).filter(
        (i) => !/^(round limit|game)/.test(game.lines[i + 1]),
      );
      fc.pre(places.length > 0);
      const i = places[pick % places.length];
      const verdict = checkTranscript(
        game.lines.toSpliced(i, 1, ...change(game.lines[i])).join('\n'),
        optionsFor(game, omit),
      );
      expect(verdict).toMatchObject({ valid: false, line: i + 1, pickups: [] });
    });
    holds(property, 80);
  });

  it('a text that stops early is wrong in the line after its last', () => {
    const property = fc.property(anyGame, anyOmissions, fc.nat(), (game, omit, pick) => {
      const kept = game.lines.slice(0, pick % game.lines.length).map((line) => `${line}\n`);
      expect(checkTranscript(kept.join(''), optionsFor(game, omit)).line).toBe(kept.length + 1);
    });
    holds(property, 100);
  });
});
