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
    'another winner': [/wins the/, (line) => [otherPlayer(line)]],
    'a hidden card that opens a round': [/plays/, (line) => [line.replace(/Card is .*/, 'Card is xx')]],
    'a war without a tie': [/wins the round/, (line) => ['war', line]],
    'a card laid twice': [/plays/, (line) => [line, line], 1],
  };

  it.each(Object.entries(MISTAKES))('%s is found in its line', (_, [pattern, change, offset = 0]) => {
    const property = fc.property(anyGame, anyOmissions, fc.nat(), (game, omit, pick) => {
      // A card that ends a comparison could be the first of what follows, and the first line could be a banner.
      const places = indexesOf(game.lines, pattern).filter(
        (i) => i > 0 && (!offset || /plays/.test(game.lines[i + 1])),
      );
      fc.pre(places.length > 0);
      const i = places[pick % places.length];
      const verdict = checkTranscript(
        game.lines.toSpliced(i, 1, ...change(game.lines[i])).join('\n'),
        optionsFor(game, omit),
      );
      expect(verdict).toMatchObject({ status: 'mistake', line: i + 1 + offset, pickups: [] });
    });
    holds(property, 80);
  });

  it('a line that may be left out is not missed', () => {
    const property = fc.property(anyGame, anyOmissions, (game, omit) => {
      const bare = game.lines.filter((line) => !/round|^war$|is out|enough|over|xx$/.test(line));
      expect(checkTranscript(bare.join('\n'), optionsFor(game, omit)).problem).toBeNull();
    });
    holds(property, 200);
  });

  it('a text that stops early is wrong in its last line', () => {
    const property = fc.property(anyGame, anyOmissions, fc.nat(), (game, omit, pick) => {
      const kept = game.lines.slice(
        0,
        1 + (pick % game.lines.findIndex((line) => /^round limit|^game over/.test(line))),
      );
      expect(checkTranscript(kept.join('\n'), optionsFor(game, omit))).toMatchObject({
        status: 'mistake',
        line: kept.length,
      });
    });
    holds(property, 100);
  });
});
