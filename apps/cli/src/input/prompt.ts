// A game's prompt, and the cells and swaps that people type at it, counting from 1. What is none on this board gives
// text that says why.
import { createInterface } from 'node:readline';
import type { Cell, Move } from '@campus/match3-engine';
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

type Size = { readonly rows: number; readonly cols: number };

const DIRECTIONS: Record<string, readonly [number, number]> = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
};

export const MOVE_HELP = 'Type a row, a column and a direction, such as "2 3 down" or "2 3 d". Or type hint or quit.';

const wordsOf = (text: string, { rows, cols }: Size): string[] =>
  text.toLowerCase().match(rows < 10 && cols < 10 ? /-?\d|[a-z]+/g : /-?\d+|[a-z]+/g) ?? [];

function offBoard(cells: readonly Cell[], { rows, cols }: Size): string | null {
  const isOff = cells.some(({ row, col }) => row < 0 || row >= rows || col < 0 || col >= cols);
  return isOff ? `That is off the board, which has rows 1 to ${rows} and columns 1 to ${cols}.` : null;
}

/** Reads `2 5 down`, `25d` or `2 5 3 5`. */
export function parseMove(text: string, size: Size): Move | string {
  const words = wordsOf(text, size);
  const [row = NaN, col = NaN, toRow = NaN, toCol = NaN] = words.map((word) => Number(word) - 1);
  const direction = Object.entries(DIRECTIONS).find(([name]) => words.length === 3 && name.startsWith(words[2]!))?.[1];
  const from = { row, col };
  const to = direction ? { row: row + direction[0], col: col + direction[1] } : { row: toRow, col: toCol };
  if (words.length > 4 || [row, col, to.row, to.col].some(Number.isNaN)) return `That is not a move. ${MOVE_HELP}`;
  const isBeside = Math.abs(row - to.row) + Math.abs(col - to.col) === 1;
  return offBoard([from, to], size) ?? (isBeside ? { from, to } : 'Those two tiles do not share a side.');
}

/** Reads `2 5`. */
export function parseCell(text: string, size: Size): Cell | string {
  const [row = NaN, col = NaN, ...more] = wordsOf(text, size).map((word) => Number(word) - 1);
  if (more.length > 0 || Number.isNaN(row + col)) return 'That is not a cell. Give a row and a column, such as 2 3.';
  return offBoard([{ row, col }], size) ?? { row, col };
}
