// What a charm can ask, and so whether its rule holds.
// A fact is a number: 0 or 1 if it is a yes or a no, and otherwise a count, which scales the rule.
import type { Match } from '@campus/match3-engine';
import { hasCell } from '../board/cells';
import { OBSTACLES } from '../board/pieces';
import { COLORS, type CharmRule, type Color, type FactName, type ObstacleName } from '../definition/encounter';
import { hasCondition } from '../state/conditions';
import { isAlive, type ConditionName, type Fighter, type LiveFighter } from '../state/fighter';
import type { CompiledRule, FactTest, LiveBattle } from '../state/live-battle';

interface Fact {
  readonly words: string;
  /** The only rules in which it can hold, if not all. */
  readonly when?: readonly CharmRule['when'][];
  readonly of: FactTest;
}

const IN_A_HIT = ['dealt', 'taken'] as const;
const IN_A_STEP = ['dealt', 'taken', 'match'] as const;

const ofMatch = (words: string, test: (match: Match, live: LiveBattle) => boolean): Fact => ({
  words,
  when: IN_A_STEP,
  of: (live) => live.source === 'match' && test(live.match!, live),
});

const stepOf = ({ source, step }: LiveBattle): number => (source === 'match' || source === 'blast' ? step : 0);

const against = (kind: ConditionName): Fact => ({
  words: `against a ${kind} foe`,
  of: (_live, _own, other) => hasCondition(other, kind),
});

const whileIt = (kind: ConditionName): Fact => ({ words: `while ${kind}`, of: (_, own) => hasCondition(own, kind) });

const collectedBy = ({ match, compiled }: LiveBattle) => match && compiled.collectables?.[match.color];

/** No unit attacks with coins or crystals, so a match of them is in no unit's colour. */
const inColor = (color: Color): Fact => ({
  words: `in ${color}`,
  of: (live, own) => own.unit.color === color && !collectedBy(live),
});

const each = (name: ObstacleName, noun = OBSTACLES[name].noun): Fact => ({
  words: `for each ${noun}`,
  of: ({ obstacles }) => obstacles[name] ?? 0,
});

export const FACTS: Readonly<Record<FactName, Fact>> = {
  match: ofMatch('with a match', () => true),
  long: ofMatch('with a match of four or more', ({ cells }) => cells.length > 3),
  bent: ofMatch('with a bent match', ({ shape }) => shape !== 'line'),
  upright: ofMatch('with an upright match', ({ shape, cells }) => shape === 'line' && cells[0]!.col === cells[1]!.col),
  wide: ofMatch('with a match across two lanes', ({ cells }, { compiled: { laneOf } }) =>
    cells.some(({ col }) => laneOf[col] !== laneOf[cells[0]!.col]),
  ),
  wasted: ofMatch("with a match in a fallen foe's lane", ({ cells }, { compiled, foes }) =>
    cells.some(({ col }) => !isAlive(foes[compiled.laneOf[col]!]!)),
  ),
  lit: ofMatch(
    'with a match on a lit cell',
    ({ cells }, { lit, isSweeping }) => !isSweeping && cells.some((cell) => lit && hasCell(lit, cell)),
  ),
  coins: ofMatch('with a match of coins', (_, live) => collectedBy(live) === 'coins'),
  crystals: ofMatch('with a match of crystals', (_, live) => collectedBy(live) === 'crystals'),
  blast: { words: 'with a blast', when: IN_A_HIT, of: ({ source }) => source === 'blast' },
  ability: { words: 'with an ability', when: IN_A_HIT, of: ({ source }) => source === 'ability' },
  first: { words: "in a move's first step", when: IN_A_STEP, of: (live) => stepOf(live) === 1 },
  later: { words: 'in the rest of its cascade', when: IN_A_STEP, of: (live) => stepOf(live) > 1 },
  deep: { words: 'from the third step of a cascade on', when: IN_A_STEP, of: (live) => stepOf(live) > 2 },
  steps: {
    words: 'for each step of a cascade after the first',
    when: IN_A_STEP,
    of: (live) => Math.max(0, stepOf(live) - 1),
  },
  rainbow: {
    words: 'if it matched every colour',
    when: [...IN_A_STEP, 'move', 'kill'],
    of: ({ matchedColors, compiled }) => matchedColors === (1 << compiled.letters.length) - 1,
  },
  middle: { words: 'in the middle lane', of: (_live, _own, other) => other.lane === 1 },
  outer: { words: 'in the outer lanes', of: (_live, _own, other) => other.lane !== 1 },
  burning: against('burning'),
  frozen: against('frozen'),
  shielded: whileIt('shielded'),
  enraged: whileIt('enraged'),
  calm: { words: 'until enraged', of: (_, own) => !hasCondition(own, 'enraged') },
  wounded: { words: 'at half health or less', of: (_, { health, unit }) => health <= unit.health / 2 },
  locks: each('lock', 'locked tile'),
  crates: each('crate'),
  moss: each('moss'),
  ice: each('ice'),
  chests: each('chest'),
  toadstools: each('toadstool'),
  curtained: { words: 'while a curtain is closed', of: ({ obstacles }) => Boolean(obstacles.curtain) },
  ...(Object.fromEntries(COLORS.map((color) => [color, inColor(color)])) as Record<Color, Fact>),
};

export function holderOf(live: LiveBattle, name: string): LiveFighter | undefined {
  return live.teamOf('computer').find((enemy) => enemy.unit.name === name && isAlive(enemy));
}

/** How many times over a rule holds now; 0 if it does not. */
export function strengthOfRule(
  live: LiveBattle,
  { holder, facts }: CompiledRule,
  own: Fighter,
  other: Fighter,
): number {
  const subject = holder === null ? own : holderOf(live, holder);
  if (!subject) return 0;
  let strength = 1;
  for (let i = 0; i < facts.length && strength > 0; i++) strength *= +facts[i]!(live, subject, other);
  return strength;
}
