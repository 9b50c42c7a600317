import { grouped } from '@campus/input';
import { CASE_HEADINGS, casesLegend, gradeTotals, rightRunsText, type Grade } from '@campus/reports';
import { GAME_CASES } from '@campus/war-engine';
import { style } from '../../output/style';
import { table } from '../../output/table';
import { excerptText, noteText, paintedResult } from '../check/verdicts';

/** What there is to say of each program, and then the table, which so stays on the screen. */
export function gradesText(grades: readonly Grade[]): string {
  const headings = ['Folder', 'result', 'right runs', 'distinct', ...GAME_CASES.map((each) => CASE_HEADINGS[each])];
  const rows = grades.map((grade) => {
    const seen = GAME_CASES.map((each) => (grade.cases.includes(each) ? 'yes' : '-'));
    const figures = [rightRunsText(grade), grouped(grade.distinctGames), ...seen];
    return [grade.folder, paintedResult(grade), ...(grade.runs > 0 ? figures : [])];
  });
  const sections = [
    ...grades
      .filter(({ valid, notes }) => !valid || notes.length > 0)
      .map((each) => detailsOf(each, grades.length === 1)),
    table(`llrr${'l'.repeat(GAME_CASES.length)}`, headings, rows, 2),
    `${style.dim(casesLegend())}\n${gradeTotals(grades)}`,
  ];
  return `${sections.join('\n\n')}\n`;
}

function detailsOf(grade: Grade, hasLines: boolean): string {
  const { folder, status, problem, excerpt, line, notes, kept } = grade;
  const lines = [
    problem,
    status === 'unreadable' && 'This is no verdict on the program.',
    ...(hasLines ? excerptText(excerpt, line) : []),
    ...notes.map(noteText),
    kept && `The whole text is in ${kept}`,
  ];
  return [`${style.bold(folder)}: ${paintedResult(grade)}`, ...lines.filter(Boolean)].join('\n  ');
}
