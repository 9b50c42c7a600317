import { readLine, type Line, type LineType } from './line';
import { Mistake } from './mistake';

const STOP: Line = { type: 'stop', subject: null, card: null, isDoubtful: false, text: '' };
/** A transcript repeats a few hundred short lines, so each is read only once. */
const MEMO = { lines: 20_000, length: 80 };
const LONGEST_QUOTE = 70;

/** Walks through the game's lines of a text, from the first `plays` line. */
export class Reader {
  /** The next line to be judged. */
  line = STOP;
  /** Its number, from 1. */
  number = 0;

  readonly #text: string;
  readonly #lineEnd = /\r\n?|\n/g;
  readonly #memo = new Map<string, Line | null>();
  /** The doubtful lines just before `line`. They count where the game needs them, and nowhere else. */
  readonly #doubtful = new Set<string>();
  #offset = 0;

  constructor(text: string) {
    this.#text = text;
    do this.advance();
    while (this.line.type !== 'play' && this.line.type !== 'stop');
  }

  advance(): void {
    if (this.#doubtful.size > 0) this.#doubtful.clear();
    for (this.number++; this.#offset < this.#text.length; this.number++) {
      const line = this.#read(this.#nextText());
      if (line?.isDoubtful) this.#doubtful.add(`${line.type} ${line.subject}`);
      else if (line) {
        this.line = line;
        return;
      }
    }
    this.line = STOP;
  }

  isAt(type: LineType, subject = this.line.subject): boolean {
    return this.line.type === type && this.line.subject === subject;
  }

  /** Passes such a line, if it is the next. */
  accept(type: LineType, subject: number | null = null): boolean {
    if (!this.isAt(type, subject)) return this.#doubtful.has(`${type} ${subject}`);
    this.advance();
    return true;
  }

  fail(problem: string): never {
    throw new Mistake(this.number, problem);
  }

  /** Fails with what should have come, what came, and why. */
  failFor(expected: string, why: string, hint = ''): never {
    const found = this.isAt('stop') ? 'but the text stops' : `not ${this.quote()}`;
    this.fail(`${expected} should come here, ${found}: ${why}.${hint}`);
  }

  quote(): string {
    const { text } = this.line;
    return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
  }

  #nextText(): string {
    const start = this.#offset;
    this.#lineEnd.lastIndex = start;
    const end = this.#lineEnd.exec(this.#text);
    this.#offset = end ? this.#lineEnd.lastIndex : this.#text.length;
    return this.#text.slice(start, end?.index);
  }

  #read(text: string): Line | null {
    if (text.length > MEMO.length) return readLine(text);
    let line = this.#memo.get(text);
    if (line === undefined) {
      if (this.#memo.size === MEMO.lines) this.#memo.clear();
      this.#memo.set(text, (line = readLine(text)));
    }
    return line;
  }
}
