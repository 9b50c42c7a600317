import { createInterface } from 'node:readline';
import type { Battle } from '@campus/battle';
import { EXIT } from '../failure';
import { print } from '../output/print';
import { answerTo, helpText, type Choice } from './answer';

/** Whoever plays the player's side. A null choice leaves the game. */
export interface Player {
  choose(battle: Battle): Promise<Choice | null>;
  leave?(): void;
}

export function person(): Player {
  const terminal = createInterface({ input: process.stdin, output: process.stdout, prompt: 'Your move: ' });
  const lines = terminal[Symbol.asyncIterator]();
  let isOpen = true;
  let hasHadHelp = false;
  terminal.on('close', () => (isOpen = false));
  terminal.on('SIGINT', () => {
    process.exitCode = EXIT.interrupted;
    terminal.close();
  });

  async function choose(battle: Battle): Promise<Choice | null> {
    if (!hasHadHelp) await print(`${helpText(battle)}\n`);
    hasHadHelp = true;
    for (;;) {
      // Piped moves are still to be read after their pipe has closed.
      if (isOpen) terminal.prompt();
      const next = await lines.next();
      const line = next.done ? 'quit' : next.value.trim().toLowerCase();
      if (!process.stdin.isTTY) await print(`${line}\n`);
      if (['q', 'quit', 'exit'].includes(line)) return null;
      const answer = answerTo(line, battle);
      if (typeof answer !== 'string') return answer;
      await print(`${answer}\n`);
    }
  }
  return { choose, leave: () => terminal.close() };
}
