export type { Chart } from './chart/chart';
export { renderChart } from './chart/render-chart';
export { decimal, deckText, ENDINGS, figureRows, interval, percent, warText, type Named } from './figures';
export { reportPage } from './report-page';
export { COMPARISON_FORMAT, nameByRule, readResults, summaryJson, type Result } from './results-file';
export { bands, summaryCharts } from './summary-charts';
export { summaryCsv } from './summary-csv';
