// Colour, and the one door to the terminal. A style marks text with NUL where the terminal wants ESC. No path, argument or
// text file can hold a NUL, so `forTerminal` can spell out every other control character, whoever put it there.
import { inspect, styleText } from 'node:util';
import { printable } from '@campus/reports';

/* eslint-disable no-control-regex -- they are the subject */
const MARKS = /\0\[\d\d?m/g;
const MARKS_AND_CONTROLS = /\0\[\d\d?m|[\0-\t\v-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;
/* eslint-enable no-control-regex */

// Node decides whether stdout takes colour, but would let FORCE_COLOR beat NO_COLOR.
const isColored = !process.env.NO_COLOR && styleText('bold', '?') !== '?';

function painter(name: string): (text: string) => string {
  const [on, off] = inspect.colors[name]!;
  return (text) => (isColored ? `\0[${on}m${text}\0[${off}m` : text);
}

export const style = {
  bold: painter('bold'),
  dim: painter('dim'),
  red: painter('red'),
  green: painter('green'),
  blue: painter('blue'),
  magenta: painter('magenta'),
  cyan: painter('cyan'),
  yellow: painter('yellow'),
};

export const unstyled = (text: string): string => text.replace(MARKS, '');

export { printable };

/** Keeps line breaks and our own styles, and no other control. */
export const forTerminal = (text: string): string =>
  text.replace(MARKS_AND_CONTROLS, (found) =>
    isColored && found.length > 1 ? `\x1b${found.slice(1)}` : printable(found),
  );

const CLEAR_LINE = '\r\x1b[K';

export const isStderrLive = process.stderr.isTTY && process.env.TERM !== 'dumb';

process.stderr.on('error', () => undefined);

/** Replaces the terminal's last line, where a progress bar may be. */
export function redraw(text = ''): void {
  if (isStderrLive) process.stderr.write(CLEAR_LINE + text);
}

/** A line that may come in the middle of a batch. */
export function printStderr(line: string): void {
  redraw();
  process.stderr.write(`${forTerminal(line)}\n`);
}
