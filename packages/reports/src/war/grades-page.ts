import { grouped, listed } from '@campus/input';
import { GAME_CASES, type GameCase } from '@campus/war-engine';
import { escapeMarkup } from '../escape';
import { pageOf, tableOf } from '../html';
import {
  CASE_HEADINGS,
  CASE_TEXTS,
  casesLegend,
  gradeTotals,
  resultText,
  rightRunsText,
  toneOf,
  type Grade,
} from './grades';

const STYLE = `
p, article td { overflow-wrap: anywhere }
article th { width: 8.5rem }
.class td { white-space: nowrap }
.class [scope=row] { min-width: 8rem; overflow-wrap: anywhere }
.class td:has(b) { white-space: normal }
.right { color: light-dark(#14702f, #6fd68c) }
.wrong { color: light-dark(#b3261e, #ff9188) }
.open { color: light-dark(#855a00, #eec158) }
pre { padding: .5rem; font-size: clamp(.75rem, 3vw, .9rem); background: #8882; white-space: pre-wrap; overflow-wrap: anywhere }
mark { background: #f5a62355; color: inherit; font-weight: bold }`;

const paragraph = (text: string): string => `<p>${escapeMarkup(text)}</p>`;

const resultOf = (grade: Grade): string => `<b class="${toneOf(grade)}">${resultText(grade)}</b>`;

/** A table of the class, and then a section for each program. `job` says what was run. */
export function gradesPage(grades: readonly Grade[], title: string, job: readonly string[]): string {
  const headings = ['Folder', 'Result', 'Right runs', 'Distinct', ...GAME_CASES.map((each) => CASE_HEADINGS[each])];
  const head = `<tr>${headings.map((heading) => `<th scope="col">${heading}</th>`).join('')}</tr>`;
  const parts = [
    paragraph(gradeTotals(grades)),
    `<p>${job.map(escapeMarkup).join('<br>')}</p>`,
    `<div class="figures"><table class="class">${head}${grades.map(rowOf).join('\n')}</table></div>`,
    paragraph(`${casesLegend()} "Unreadable" is no verdict on a program: the checker cannot tell what its text means.`),
    ...grades.map(sectionOf),
  ];
  return pageOf(title, parts.join('\n'), STYLE);
}

function rowOf(grade: Grade, index: number): string {
  const { folder, runs, distinctGames, cases } = grade;
  const seen = [grouped(distinctGames), ...GAME_CASES.map((each) => (cases.includes(each) ? 'yes' : '–'))];
  const cells = [resultOf(grade), rightRunsText(grade), ...seen.map((cell) => (runs > 0 ? cell : ''))];
  const link = `<a href="#folder-${index + 1}">${escapeMarkup(folder)}</a>`;
  return `<tr><th scope="row">${link}</th>${cells.map((cell) => `<td>${cell}</td>`).join('')}</tr>`;
}

function sectionOf(grade: Grade, index: number): string {
  const { folder, problem, stderr, notes } = grade;
  const parts = [
    `<h2>${escapeMarkup(folder)}: ${resultOf(grade)}</h2>`,
    problem === null ? '' : paragraph(problem),
    excerptOf(grade),
    stderr.length > 0 ? `<p>On stderr:</p><pre>\n${escapeMarkup(stderr.join('\n'))}</pre>` : '',
    ...notes.map(paragraph),
    tableOf([], factsOf(grade)),
  ];
  return `<article id="folder-${index + 1}">${parts.join('')}</article>`;
}

function excerptOf({ excerpt, line }: Grade): string {
  const width = String(excerpt.at(-1)?.number).length;
  const rows = excerpt.map(({ number, text }) => {
    const row = `${String(number).padStart(width)}  ${escapeMarkup(text)}`;
    return number === line ? `<mark>${row}</mark>` : row;
  });
  return rows.length > 0 ? `<pre>${rows.join('\n')}</pre>` : '';
}

function factsOf(grade: Grade): string[][] {
  const { runs, rightRuns, cases, unseenCases, kept } = grade;
  const named = (some: readonly GameCase[]): string => {
    const texts = some.map((each) => CASE_TEXTS[each]);
    return listed(texts, 'and');
  };
  const rows = [
    ['Right runs', rightRunsText(grade)],
    ['Seen right', named(cases)],
    // Where a run went wrong, it may have been in just such a case.
    [rightRuns === runs ? 'Never came up' : 'Not seen right', runs > 0 ? named(unseenCases) : ''],
    ['Whole text', kept ?? ''],
  ];
  return rows.filter(([, value]) => value);
}
