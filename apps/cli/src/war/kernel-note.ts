import { simulate } from '@campus/war-engine';

function tryKernel(): string | null {
  try {
    simulate({ games: 1, seed: 0, rules: { maxRounds: 1 }, engine: 'kernel' });
    return null;
  } catch (error) {
    const { message } = error as Error;
    const advice = /memory/i.test(message)
      ? ' It reserves 10 GB of address space a thread: raise ulimit -v, or set NODE_OPTIONS=--disable-wasm-trap-handler.'
      : '';
    return `Note: ${message} The results are the same without it, but come over 100 times more slowly.${advice}`;
  }
}

let note: string | null | undefined;

/** Why this thread plays War slowly, if it does. Under a limit on memory, some threads may and others not. */
export const kernelNote = (): string | null => (note === undefined ? (note = tryKernel()) : note);
