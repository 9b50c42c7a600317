// The engine that plays on the WebAssembly kernel of assembly/, through the memory that they share.
import { mixSeed } from '@campus/random';
import { LIMITS } from '../limits';
import type { Result } from '../play/events';
import { nthOrder } from '../play/orders';
import type { Setup } from '../play/setup';
import { END_REASONS } from '../rules/decisions';
import { PICKUPS } from '../rules/pickups';
import { AT_CAP, RULE_KEYS, WHEN_SHORT, type AnyRules } from '../rules/rule-table';
import { pickupsOf } from '../rules/rules';
import { strengthsOf, type Batch, type PlayBlock } from './engine';
import { KERNEL_RULES } from './kernel-codes';
import { KERNEL_BASE64 } from './kernel.generated';

type Input = 'DECK' | 'SHUFFLES' | 'HOLDS' | 'DISCARDS' | 'PICKUPS';
type Output = 'WINNERS' | 'REASONS' | 'ROUNDS' | 'WARS' | 'ENDLESS' | 'ACES' | 'STRENGTHS' | 'ROUNDS_BY_DEPTH';

/** The exports of assembly/index.ts, but for the addresses of its tables. */
interface Exports {
  readonly memory: { readonly buffer: ArrayBuffer };
  setRules(maxRounds: number, faceDown: number, whenShort: number, atCap: number, provesCycles: boolean): void;
  setRanks(ace: number, upsetLow: number, upsetHigh: number): void;
  setDealing(cards: number, players: number, shuffles: number, isInOrder: boolean): void;
  setKey(a: number, b: number, c: number, d: number): void;
  playBlock(firstIndex: number, games: number): void;
}

/** The running kernel, with its memory as bytes, words and doubles, and the address of each table in it. */
interface Kernel {
  readonly calls: Exports;
  readonly bytes: Uint8Array;
  readonly words: Int32Array;
  readonly doubles: Float64Array;
  readonly at: Readonly<Record<Input | Output, number>>;
}

// Globals of every runtime that we support, though not of the language.
declare const atob: (base64: string) => string;
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Exports };
};

function start(): Kernel | string {
  try {
    const binary = Uint8Array.from(atob(KERNEL_BASE64), (character) => character.charCodeAt(0));
    const calls = new WebAssembly.Instance(new WebAssembly.Module(binary)).exports;
    const { buffer } = calls.memory;
    const exported = Object.entries(calls) as [string, { value?: number }][];
    const at = Object.fromEntries(exported.map(([name, { value }]) => [name, value])) as Kernel['at'];
    const views = { bytes: new Uint8Array(buffer), words: new Int32Array(buffer), doubles: new Float64Array(buffer) };
    return { calls, at, ...views };
  } catch (error) {
    // No WebAssembly, no SIMD, no address space, or a content security policy that forbids it.
    return (error as Error).message;
  }
}

let instance: Kernel | string | undefined;

/** The one instance that all batches share; or else the reason why it cannot start. */
const sharedKernel = (): Kernel | string => (instance ??= start());

/** No card has this strength. */
const NO_UPSET = 255;

const OTHER_RULES = /* @__PURE__ */ RULE_KEYS.filter((key) => !KERNEL_RULES.includes(key));

/** The kernel, or the reason why it cannot play by these rules. */
function kernelFor(rules: AnyRules): Kernel | string {
  const other = OTHER_RULES.find((key) => key in rules);
  if (other) return `it lacks the rule ${other}`;
  return rules.pickups?.some((pickup) => typeof pickup === 'function') ? 'a pickup is a function' : sharedKernel();
}

/** For a few values a loop is quicker than `set`, which counts when a call plays one game. */
function writeWords(words: Int32Array, address: number, values: readonly number[]): void {
  for (let i = 0; i < values.length; i++) words[address / 4 + i] = values[i]!;
}

/** Tells the kernel the whole batch, since another may have used it since the last block. */
function play({ calls, bytes, words, at }: Kernel, batch: Batch, firstIndex: number, games: number): void {
  const { rules, dealing, seed } = batch;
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
    batch.cycles,
  );
  calls.setKey(...mixSeed(seed ?? ''));
  calls.playBlock(firstIndex, games);
}

/** Plays blocks on the WebAssembly kernel; where that cannot be done, gives the reason. */
export function kernelEngine(batch: Batch): PlayBlock | string {
  const kernel = kernelFor(batch.rules);
  if (typeof kernel === 'string') return kernel;
  const { at, bytes } = kernel;
  return (firstIndex, games) => {
    play(kernel, batch, firstIndex, games);
    return {
      winners: new Int32Array(bytes.buffer, at.WINNERS, games),
      reasons: new Int32Array(bytes.buffer, at.REASONS, games),
      rounds: new Int32Array(bytes.buffer, at.ROUNDS, games),
      wars: new Float64Array(bytes.buffer, at.WARS, games),
      endless: new Int32Array(bytes.buffer, at.ENDLESS, games),
      aces: new Int32Array(bytes.buffer, at.ACES, games),
      strengths: new Int32Array(bytes.buffer, at.STRENGTHS, games),
      roundsByDepth: new Float64Array(bytes.buffer, at.ROUNDS_BY_DEPTH, batch.dealing.cards.length + 1),
    };
  };
}

/** The result of one game; or null if the kernel cannot play it, or if there is a cycle to be measured. */
export function playOnKernel({ rules, dealing, seed, gameIndex }: Setup): Result<number> | null {
  const kernel = kernelFor(rules);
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
