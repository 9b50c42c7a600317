export { renderChart, scalesOf, type Chart, type Scales } from './chart';
export { bomFor, csvOf } from './csv';
export { printable, shellWord } from './escape';
export { titleOfPage } from './html';
export { keyLines } from './level/key';
export { facesOf, groundOf, specialsOf } from './level/signs';
export { cellText, countedText, curtainText, goalText, namesText, shareText } from './level/words';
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
export { heatMapsOf, LEFTOVERS_TITLE, renderHeatMap, roughPercent, type HeatMap } from './playtest/heat-maps';
export { playtestPage } from './playtest/page';
export { findSpikes, type Spike } from './playtest/spikes';
export { linesAround, type NumberedLine } from './war/excerpt';
export {
  CASE_HEADINGS,
  CASE_TEXTS,
  casesLegend,
  GRADES_HEADER,
  gradesCsv,
  gradeTotals,
  resultText,
  rightRunsText,
  toneOf,
  type Finding,
  type Grade,
  type GradeStatus,
} from './war/grades';
export { gradesPage } from './war/grades-page';
export {
  cellTexts,
  MATRIX_FORMAT,
  MATRIX_HEADER,
  MATRIX_NOTES,
  matrixCells,
  matrixCsv,
  matrixPage,
  PICKUP_RANKING_HEADINGS,
  pickupRankingRows,
  winRateOver,
  type Matrix,
  type Meetings,
  type Rated,
} from './war/matrix';
export {
  COMPARISON_HEADER,
  comparisonCsv,
  comparisonOf,
  nameByRule,
  readResults,
  summaryJson,
  type Comparison,
  type NamedResult,
} from './war/results-file';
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
} from './war/rule-text';
export { bands, ENDINGS, figureRows, reportPage, seatsOf, startText, summaryCharts, summaryCsv } from './war/summaries';
