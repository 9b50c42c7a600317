import { createInterface } from 'node:readline';
import { EXIT } from '../failure';
import { print } from '../output/print';

const PROMPT = 'Your move: ';

/** A person at the terminal, or lines from a pipe. */
interface Prompt {
  /** Asks until `answerTo` gives a choice, and prints any text that it gives instead. Null leaves the game. */
  ask<Choice extends object>(answerTo: (line: string) => Choice | string, question?: string): Promise<Choice | null>;
  close(): void;
}

export function openPrompt(): Prompt {
  const terminal = createInterface({
    input: process.stdin,
    output: process.stdout,
    // Readline would echo a pipe's text as it is.
    terminal: Boolean(process.stdin.isTTY && process.stdout.isTTY),
  });
  const lines = terminal[Symbol.asyncIterator]();
  let isOpen = true;
  terminal.on('close', () => (isOpen = false));
  terminal.on('SIGINT', () => {
    process.exitCode = EXIT.interrupted;
    terminal.close();
  });

  return {
    async ask(answerTo, question = PROMPT) {
      terminal.setPrompt(question);
      for (;;) {
        // Piped moves are still to be read after their pipe has closed.
        if (isOpen) terminal.prompt();
        else await print(question);
        const next = await lines.next();
        const line = next.done ? 'quit' : next.value.trim().toLowerCase();
        if (!process.stdin.isTTY) await print(`${line}\n`);
        if (['q', 'quit', 'exit'].includes(line)) return null;
        const answer = answerTo(line);
        if (typeof answer !== 'string') return answer;
        await print(`${answer}\n`);
      }
    },
    close: () => terminal.close(),
  };
}
