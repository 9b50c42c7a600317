import { KERNEL_BASE64 } from './kernel.generated';

type Address = { readonly value: number };

/** The exports of assembly/index.ts. */
interface Exports extends Readonly<Record<TableName, Address>> {
  readonly memory: { readonly buffer: ArrayBuffer };
  setRules(maxRounds: number, faceDown: number, whenShort: number, atCap: number, provesCycles: boolean): void;
  setRanks(ace: number, upsetLow: number, upsetHigh: number): void;
  setDealing(cards: number, players: number, shuffles: number, isInOrder: boolean): void;
  setKey(a: number, b: number, c: number, d: number): void;
  playBlock(firstIndex: number, games: number): void;
}

const TABLES = [
  'DECK',
  'SHUFFLES',
  'HOLDS',
  'DISCARDS',
  'PICKUPS',
  'WINNERS',
  'REASONS',
  'ROUNDS',
  'WARS',
  'ENDLESS',
  'ACES',
  'STRENGTHS',
  'ROUNDS_BY_DEPTH',
] as const;
type TableName = (typeof TABLES)[number];

/** The running kernel, with its memory as bytes, words and doubles, and the address of each table in it. */
export interface Kernel {
  readonly calls: Exports;
  readonly bytes: Uint8Array;
  readonly words: Int32Array;
  readonly doubles: Float64Array;
  readonly at: Readonly<Record<TableName, number>>;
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
    const at = Object.fromEntries(TABLES.map((name) => [name, calls[name].value])) as Kernel['at'];
    return {
      calls,
      bytes: new Uint8Array(buffer),
      words: new Int32Array(buffer),
      doubles: new Float64Array(buffer),
      at,
    };
  } catch (error) {
    // No WebAssembly, no SIMD, no address space, or a content security policy that forbids it.
    return (error as Error).message;
  }
}

let kernel: Kernel | string | undefined;

/** The one instance that all plans share; or else the reason why it cannot start. */
export const sharedKernel = (): Kernel | string => (kernel ??= start());
