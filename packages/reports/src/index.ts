export type { Chart } from './chart/chart';
export { renderChart } from './chart/render-chart';
export { decimal, ENDINGS, figureRows, interval, percent, seatsOf, startText, type Named } from './figures';
export { budgetChart, renderHeatMap } from './playtest/charts';
export { playtestCsv } from './playtest/csv';
export {
  fitOf,
  GOAL_HEADINGS,
  goalRows,
  goalText,
  LEFTOVERS_TITLE,
  leftoverShares,
  playtestRows,
  rankingRows,
  ranksOf,
  roughPercent,
  type LevelResult,
} from './playtest/figures';
export { playtestPage } from './playtest/page';
export { DEFAULT_ATTEMPTS, longerBudget, MAX_MOVES } from './playtest/sizes';
export { reportPage } from './report-page';
export { comparisonOf, nameByRule, readResults, summaryJson, type Comparison, type Result } from './results-file';
export { changedRules, deckText, isReplayable, playPhrases, RULE_KEYS, ruleText, type RuleKey } from './rule-text';
export { bands, summaryCharts } from './summary-charts';
export { summaryCsv } from './summary-csv';
