import { mixSeed } from '@campus/random';
import { nthOrder } from '../census/orders';
import { createDeck, topRank } from '../deck';
import { LIMITS, PICKUPS, WHEN_SHORT } from '../rules';
import { KERNEL_BASE64 } from './kernel.generated';
import type { Plan, PlayBlock } from './outcomes';

type Address = { readonly value: number };

/** The exports of assembly/index.ts. */
interface Kernel {
  readonly memory: { readonly buffer: ArrayBuffer };
  readonly DECK: Address;
  readonly WINNERS: Address;
  readonly REASONS: Address;
  readonly ROUNDS: Address;
  readonly WARS: Address;
  readonly ENDLESS: Address;
  readonly ACES: Address;
  readonly STRENGTHS: Address;
  readonly ROUNDS_BY_DEPTH: Address;
  setRules(maxRounds: number, faceDown: number, pickup: number, whenShort: number, provesCycles: boolean): void;
  setDeck(cards: number, topRank: number, dealing: number, firstHand: number): void;
  setKey(a: number, b: number, c: number, d: number): void;
  playBlock(firstIndex: number, games: number): void;
}

// Globals of every runtime that we support, though not of the language.
declare const atob: (base64: string) => string;
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Kernel };
};

const DEALINGS = ['whole-deck', 'each-hand', 'in-order'];

let kernel: Kernel | string | undefined;

function startKernel(): Kernel | string {
  try {
    const bytes = Uint8Array.from(atob(KERNEL_BASE64), (character) => character.charCodeAt(0));
    return new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports;
  } catch (error) {
    // No WebAssembly, no SIMD, no address space, or a content security policy that forbids it.
    return (error as Error).message;
  }
}

/** Plays blocks on the WebAssembly kernel; where that cannot start, gives the reason. */
export function kernelEngine({ rules, cycles, deals }: Plan): PlayBlock | string {
  const wasm = (kernel ??= startKernel());
  if (typeof wasm === 'string') return wasm;

  const { buffer } = wasm.memory;
  const key = mixSeed(deals === 'in-order' ? '' : deals.seed);
  const top = topRank(rules);
  const parts = deals === 'in-order' ? null : deals.parts;
  const deck = parts?.flat() ?? createDeck(rules);
  const dealing = DEALINGS.indexOf(deals === 'in-order' ? deals : parts ? 'each-hand' : 'whole-deck');
  const firstHand = parts?.[0].length ?? Math.ceil(deck.length / 2);
  const faceDown = Math.min(rules.faceDown, LIMITS.cards);

  return (firstIndex, games) => {
    const ranks = (deals === 'in-order' ? nthOrder(deck, firstIndex) : deck).map((card) =>
      Math.min(card.rank, top + 1),
    );
    // All plans share one instance, and another may have used it since the last block.
    new Uint8Array(buffer).set(ranks, wasm.DECK.value);
    wasm.setDeck(ranks.length, top, dealing, firstHand);
    wasm.setRules(
      rules.maxRounds,
      faceDown,
      PICKUPS.indexOf(rules.pickup),
      WHEN_SHORT.indexOf(rules.whenShort),
      cycles,
    );
    wasm.setKey(...key);
    wasm.playBlock(firstIndex, games);
    return {
      winners: new Int32Array(buffer, wasm.WINNERS.value, games),
      reasons: new Int32Array(buffer, wasm.REASONS.value, games),
      rounds: new Int32Array(buffer, wasm.ROUNDS.value, games),
      wars: new Float64Array(buffer, wasm.WARS.value, games),
      endless: new Int32Array(buffer, wasm.ENDLESS.value, games),
      aces: new Int32Array(buffer, wasm.ACES.value, games),
      strengths: new Int32Array(buffer, wasm.STRENGTHS.value, games),
      roundsByDepth: new Float64Array(buffer, wasm.ROUNDS_BY_DEPTH.value, ranks.length + 1),
    };
  };
}
