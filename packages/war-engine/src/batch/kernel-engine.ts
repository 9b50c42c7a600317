import { mixSeed } from '@campus/random';
import { nthOrder } from '../census/orders';
import { END_REASONS, type Result } from '../events';
import { LIMITS } from '../limits';
import { AT_CAP, PICKUPS, WHEN_SHORT } from '../rules/rule-table';
import { pickupsOf } from '../rules/rules';
import type { Setup } from '../setup';
import { sharedKernel, type Kernel } from './kernel';
import type { Plan, PlayBlock } from './outcomes';
import { strengthsOf } from './strength';

/** No card has this strength. */
const NO_UPSET = 255;

function kernelFor({ rules }: Pick<Plan, 'rules'>): Kernel | string {
  return rules.pickups?.some((pickup) => typeof pickup === 'function') ? 'a pickup is a function' : sharedKernel();
}

/** For a few values a loop is quicker than `set`, which counts when a call plays one game. */
function writeWords(words: Int32Array, address: number, values: readonly number[]): void {
  for (let i = 0; i < values.length; i++) words[address / 4 + i] = values[i]!;
}

/** Tells the kernel the whole plan, since another may have used it since the last block. */
function play({ calls, bytes, words, at }: Kernel, plan: Plan, firstIndex: number, games: number): void {
  const { rules, dealing, seed } = plan;
  const { strengthOf, ofAce } = strengthsOf(rules, dealing.cards);
  const cards = seed === null ? nthOrder(dealing.cards, firstIndex) : dealing.cards;
  const pickups = pickupsOf(rules).map((pickup) => PICKUPS.findIndex((each) => each === pickup));
  for (let i = 0; i < cards.length; i++) bytes[at.DECK + i] = strengthOf(cards[i]!);
  writeWords(words, at.SHUFFLES, dealing.shuffles);
  writeWords(words, at.HOLDS, dealing.holds);
  writeWords(words, at.DISCARDS, dealing.discards ?? pickups.map(() => 0));
  writeWords(words, at.PICKUPS, pickups);
  calls.setDealing(cards.length, pickups.length, dealing.shuffles.length, seed === null);
  const upsets = rules.lowestBeatsHighest ? cards.map(strengthOf) : [NO_UPSET];
  calls.setRanks(ofAce, Math.min(...upsets), Math.max(...upsets));
  calls.setRules(
    rules.maxRounds,
    Math.min(rules.faceDown, LIMITS.cards),
    WHEN_SHORT.indexOf(rules.whenShort),
    AT_CAP.indexOf(rules.atCap ?? 'draw'),
    plan.cycles,
  );
  calls.setKey(...mixSeed(seed ?? ''));
  calls.playBlock(firstIndex, games);
}

/** Plays blocks on the WebAssembly kernel; where that cannot be done, gives the reason. */
export function kernelEngine(plan: Plan): PlayBlock | string {
  const kernel = kernelFor(plan);
  if (typeof kernel === 'string') return kernel;
  const { at, bytes } = kernel;
  return (firstIndex, games) => {
    play(kernel, plan, firstIndex, games);
    return {
      winners: new Int32Array(bytes.buffer, at.WINNERS, games),
      reasons: new Int32Array(bytes.buffer, at.REASONS, games),
      rounds: new Int32Array(bytes.buffer, at.ROUNDS, games),
      wars: new Float64Array(bytes.buffer, at.WARS, games),
      endless: new Int32Array(bytes.buffer, at.ENDLESS, games),
      aces: new Int32Array(bytes.buffer, at.ACES, games),
      strengths: new Int32Array(bytes.buffer, at.STRENGTHS, games),
      roundsByDepth: new Float64Array(bytes.buffer, at.ROUNDS_BY_DEPTH, plan.dealing.cards.length + 1),
    };
  };
}

/** The result of one game; or null if the kernel cannot play it, or if there is a cycle to be measured. */
export function playOnKernel({ rules, dealing, seed, gameIndex }: Setup): Result<number> | null {
  const kernel = kernelFor({ rules });
  if (typeof kernel === 'string') return null;
  play(kernel, { rules, dealing, seed, cycles: true }, gameIndex, 1);
  const { words, doubles, at } = kernel;
  if (words[at.ENDLESS / 4]) return null;
  return {
    winner: words[at.WINNERS / 4] || null,
    reason: END_REASONS[words[at.REASONS / 4]!]!,
    rounds: words[at.ROUNDS / 4]!,
    wars: doubles[at.WARS / 8]!,
    cycle: null,
  };
}
