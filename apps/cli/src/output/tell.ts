import { forTerminal } from './style';

const CLEAR_LINE = '\r\x1b[K';

export const isStderrLive = process.stderr.isTTY && process.env.TERM !== 'dumb';

process.stderr.on('error', () => undefined);

/** Replaces the terminal's last line, where a progress bar may be. */
export function redraw(text = ''): void {
  if (isStderrLive) process.stderr.write(CLEAR_LINE + text);
}

/** A line on stderr that may come in the middle of a batch. */
export function tell(line: string): void {
  redraw();
  process.stderr.write(`${forTerminal(line)}\n`);
}
