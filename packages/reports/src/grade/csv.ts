import { csvTable, type Columns } from '../csv-table';
import { resultText, type Grade } from './grade';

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
