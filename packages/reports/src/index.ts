export { renderChart, type Chart } from './chart';
export { csvText } from './escape';
export { decimal, deckText, ENDINGS, figureRows, interval, percent, warText, type Named } from './figures';
export { reportPage } from './report-page';
export { bands, summaryCharts } from './summary-charts';
export { summaryCsv } from './summary-csv';
