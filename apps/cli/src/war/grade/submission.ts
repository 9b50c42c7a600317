import { grouped, listed, plural } from '@campus/input';
import { resultText, type Finding, type Grade } from '@campus/reports';
import { GAME_CASES, type GameCase } from '@campus/war-engine';
import { printable } from '../../output/terminal';
import type { FailedGames } from './failed-games';
import { findingOf, type Outcome, type RunOutcome } from './outcome';

const CAPS_NAMED = 5;

/** Of a program's runs, the first of the greatest severity is the one that is shown and kept. */
function severityOf({ finding: { status }, verdict }: RunOutcome): number {
  if (status === 'valid') return 0;
  if (status === 'unreadable') return 1;
  return verdict.valid ? 2 : 3;
}

/** One student's folder, and what its runs have shown so far. It holds on to no text. */
export class Submission {
  readonly folder: string;
  isBuilt = false;
  /** Whether more runs are pointless, or would each take a whole limit. */
  isGivenUp = false;
  runs = 0;

  readonly #failedGames: FailedGames;
  #finding = findingOf('valid', null);
  #severity = 0;
  #kept: string | null = null;
  #rightRuns = 0;
  #printingRuns = 0;
  #longestGame = 0;
  readonly #digests = new Set<string>();
  readonly #caps = new Set<number>();
  readonly #cases = new Set<GameCase>();
  /** The first note of each kind, whatever its numbers. */
  readonly #notes = new Map<string, string>();

  constructor(folder: string, failedGames: FailedGames) {
    this.folder = folder;
    this.#failedGames = failedGames;
  }

  /** For a program that cannot be run at all. */
  giveUp({ finding, text }: Outcome): void {
    this.isGivenUp = true;
    this.#show(finding, text);
  }

  add(outcome: RunOutcome): void {
    const { finding, verdict, digest, text } = outcome;
    this.runs++;
    if (digest !== null) {
      this.#printingRuns++;
      this.#digests.add(digest);
    }
    for (const each of verdict.cases) this.#cases.add(each);
    if (verdict.valid) {
      this.#rightRuns++;
      if (verdict.cap !== null) this.#caps.add(verdict.cap);
      if (verdict.games === 1) this.#longestGame = Math.max(this.#longestGame, verdict.rounds);
      for (const note of verdict.notes) this.#note(printable(note));
    }
    if (finding.status === 'timed-out' || finding.status === 'endless-output') {
      this.isGivenUp = true;
      this.#note(`It was not run again after run ${grouped(this.runs)} (${resultText({ ...finding, caps: [] })}).`);
    }
    if (severityOf(outcome) > this.#severity) {
      this.#severity = severityOf(outcome);
      this.#show(finding, text);
      // They may say which name its problem calls player 1.
      for (const note of verdict.notes) this.#note(printable(note));
    }
  }

  /** `isDealGiven` explains why every run is the same game. */
  grade(isDealGiven: boolean): Grade {
    const { status, problem, line, excerpt, stderr } = this.#finding;
    const caps = [...this.#caps].sort((a, b) => a - b);
    return {
      folder: this.folder,
      valid: status === 'valid',
      status,
      problem,
      line,
      excerpt,
      stderr,
      kept: this.#kept,
      runs: this.runs,
      rightRuns: this.#rightRuns,
      distinctGames: this.#digests.size,
      caps,
      cases: GAME_CASES.filter((each) => this.#cases.has(each)),
      unseenCases: GAME_CASES.filter((each) => !this.#cases.has(each)),
      notes: [...this.#notes.values(), ...this.#doubtsOf(caps), ...(isDealGiven ? [] : this.#repeats())],
    };
  }

  #show(finding: Finding, text: string): void {
    // A copy, since a slice of a string keeps the whole of it in memory.
    this.#finding = structuredClone(finding);
    this.#kept = this.#failedGames.keep(this.folder, text);
  }

  #note(note: string): void {
    const kind = note.replace(/[\d,]/g, '');
    if (!this.#notes.has(kind)) this.#notes.set(kind, structuredClone(note));
  }

  #doubtsOf(caps: readonly number[]): string[] {
    const doubt = 'A real cap is the same each time, so it may end games too early.';
    if (caps.length > 1) {
      const [least, most] = [grouped(caps[0]!), grouped(caps.at(-1)!)];
      const lengths = caps.length > CAPS_NAMED ? `${least} to ${most}` : listed(caps.map(grouped), 'and');
      return [`Its games stop as if at a cap after ${lengths} rounds. ${doubt}`];
    }
    if (caps.length === 0 || this.#longestGame <= caps[0]!) return [];
    return [`Another of its games went on for ${plural(this.#longestGame, 'round')}, past that cap. ${doubt}`];
  }

  #repeats(): string[] {
    const distinct = this.#digests.size;
    if (distinct === this.#printingRuns || this.#cases.size === 0) return [];
    const seen = `Its ${this.#printingRuns} runs show only ${plural(distinct, 'distinct game')}.`;
    return [`${seen} Its shuffle may have a fixed seed, or one from the clock's seconds.`];
  }
}
