export type { Chart } from './chart/chart';
export { scalesOf, type Scales } from './chart/frame';
export { renderChart } from './chart/render-chart';
export { COMPARISON_HEADER, comparisonCsv } from './comparison-csv';
export { bomFor, csvOf } from './csv-table';
export { printable, shellWord } from './escape';
export { linesAround, type NumberedLine } from './excerpt';
export { ENDINGS, figureRows, seatsOf, startText } from './figures';
export { GRADES_HEADER, gradesCsv } from './grade/csv';
export {
  CASE_HEADINGS,
  CASE_TEXTS,
  casesLegend,
  gradeTotals,
  resultText,
  rightRunsText,
  toneOf,
  type Finding,
  type Grade,
  type GradeStatus,
} from './grade/grade';
export { gradesPage } from './grade/page';
export { titleOfPage } from './html';
export { facesOf, groundOf } from './level/cells';
export { keyLines } from './level/key';
export { specialsOf } from './level/signs';
export { cellText, countedText, curtainText, goalText, namesText, shareText } from './level/words';
export { MATRIX_HEADER, matrixCsv } from './matrix/csv';
export { cellTexts, MATRIX_NOTES, matrixCells, PICKUP_RANKING_HEADINGS, pickupRankingRows } from './matrix/figures';
export { MATRIX_FORMAT, winRateOver, type Matrix, type Meetings, type Rated } from './matrix/matrix';
export { matrixPage } from './matrix/page';
export { decimal, interval, percent } from './numbers';
export { budgetOf, DEFAULT_ATTEMPTS, longerBudget, MAX_BUDGET, paceText, secondsText, unitOf } from './playtest/budget';
export { budgetChart, curveChart } from './playtest/charts';
export { PLAYTEST_HEADER, playtestCsv } from './playtest/csv';
export {
  fitOf,
  GOAL_HEADINGS,
  goalRows,
  nameAmong,
  paceNote,
  playerText,
  playtestRows,
  pointsText,
  rankingRows,
  ranksOf,
  type LevelResult,
} from './playtest/figures';
export {
  heatMapsOf,
  LEFTOVERS_TITLE,
  leftoverShares,
  renderHeatMap,
  roughPercent,
  type HeatMap,
} from './playtest/heat-maps';
export { playtestPage } from './playtest/page';
export { reportPage } from './report-page';
export { comparisonOf, nameByRule, readResults, summaryJson, type Comparison, type NamedResult } from './results-file';
export {
  changedRules,
  deckText,
  handKey,
  isReplayable,
  playPhrases,
  RULE_KEYS,
  ruleQuery,
  ruleText,
  type RuleKey,
} from './rule-text';
export { bands, summaryCharts } from './summary-charts';
export { summaryCsv } from './summary-csv';
