// What `campus war grade` finds of one program, and the words that the terminal, the CSV and the page share.
import { grouped, plural } from '@campus/input';
import { GAME_CASES, type GameCase } from '@campus/war-engine';
import { csvTable, type Columns } from '../csv';
import type { NumberedLine } from './excerpt';

const STATUS_TEXTS = {
  valid: 'valid',
  mistake: 'mistake',
  unreadable: 'unreadable',
  'build-failed': 'does not build',
  crashed: 'crashed',
  'timed-out': 'timed out',
  'endless-output': 'prints without end',
  'no-output': 'prints nothing',
  'no-folder': 'no folder',
};

export type GradeStatus = keyof typeof STATUS_TEXTS;

export const CASE_TEXTS: Readonly<Record<GameCase, string>> = {
  war: 'a war',
  'double-war': 'a double war',
  'short-in-war': 'too few cards for a war',
  'out-of-cards': 'a player out of cards',
  'round-cap': 'the round cap',
};

export const CASE_HEADINGS: Readonly<Record<GameCase, string>> = {
  war: 'war',
  'double-war': 'double',
  'short-in-war': 'short',
  'out-of-cards': 'out',
  'round-cap': 'cap',
};

/** How one run came out, or the build. */
export interface Finding {
  readonly status: GradeStatus;
  /** Null if it is valid. */
  readonly problem: string | null;
  /** The first line of its output that is wrong or unreadable. */
  readonly line: number | null;
  /** The lines around that one, or else the last. */
  readonly excerpt: readonly NumberedLine[];
  /** The part of its stderr that tells most. */
  readonly stderr: readonly string[];
}

/** A program's worst finding, and what all its runs showed. */
export interface Grade extends Finding {
  readonly folder: string;
  readonly valid: boolean;
  /** The file that has the whole text of that run. */
  readonly kept: string | null;
  readonly runs: number;
  /** The runs whose text is valid, however the program then ended. */
  readonly rightRuns: number;
  /** How many different texts the runs printed. */
  readonly distinctGames: number;
  /** The round caps that valid texts had to assume, rising. */
  readonly caps: readonly number[];
  /** The cases that some run got right, and the others. */
  readonly cases: readonly GameCase[];
  readonly unseenCases: readonly GameCase[];
  readonly notes: readonly string[];
}

type Result = Pick<Grade, 'status' | 'caps'>;

/** A cap that was only assumed is part of the result. */
export function resultText({ status, caps }: Result): string {
  if (status !== 'valid' || caps.length === 0) return STATUS_TEXTS[status];
  return caps.length === 1 ? `valid if the cap is ${grouped(caps[0]!)}` : 'valid only if the cap varies';
}

/** `open` is for a result that the teacher has to settle. */
export function toneOf({ status, caps }: Result): 'right' | 'wrong' | 'open' {
  if (status === 'valid') return caps.length === 0 ? 'right' : 'open';
  return status === 'unreadable' || status === 'no-folder' ? 'open' : 'wrong';
}

export const rightRunsText = ({ runs, rightRuns }: Grade): string =>
  runs === 0 ? '' : `${grouped(rightRuns)} of ${grouped(runs)}`;

/** `3 folders: valid 2, mistake 1.` */
export function gradeTotals(grades: readonly Grade[]): string {
  const count = (text: string, those: readonly Grade[]): string[] =>
    those.length > 0 ? [`${text} ${grouped(those.length)}`] : [];
  const counts = Object.entries(STATUS_TEXTS).flatMap(([status, text]) => {
    const those = grades.filter((grade) => grade.status === status);
    const capped = those.filter(({ valid, caps }) => valid && caps.length > 0);
    const plain = those.filter((grade) => !capped.includes(grade));
    return [...count(text, plain), ...count('valid with an assumed cap', capped)];
  });
  return `${plural(grades.length, 'folder')}: ${counts.join(', ')}.`;
}

export const casesLegend = (): string =>
  `The last columns are the cases that some run got right: ${GAME_CASES.map((each) => CASE_TEXTS[each]).join(', ')}.`;

const COLUMNS: Columns<Grade> = {
  folder: ({ folder }) => folder,
  result: resultText,
  status: ({ status }) => status,
  runs: ({ runs }) => runs,
  rightRuns: ({ rightRuns }) => rightRuns,
  distinctGames: ({ distinctGames }) => distinctGames,
  caps: ({ caps }) => caps.join(' '),
  cases: ({ cases }) => cases.join(' '),
  unseenCases: ({ unseenCases }) => unseenCases.join(' '),
  line: ({ line }) => line,
  problem: ({ problem }) => problem,
  notes: ({ notes }) => notes.join(' '),
  kept: ({ kept }) => kept,
};

export const GRADES_HEADER = /* @__PURE__ */ Object.keys(COLUMNS).join();

export const gradesCsv = (grades: readonly Grade[]): string => csvTable(COLUMNS, grades);
