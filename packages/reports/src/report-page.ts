import { renderChart } from './chart/render-chart';
import { escapeMarkup } from './escape';
import { figureRows, type Named } from './figures';
import { summaryCharts } from './summary-charts';

const STYLE = `
:root { color-scheme: light dark; font: 15px/1.45 system-ui, sans-serif }
body { max-width: 1100px; margin: 2rem auto; padding: 0 1rem }
h2 { margin: 0 0 .4rem; font-size: 1.1rem }
.figures { overflow-x: auto }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th, td { padding: .35rem .8rem .35rem 0; border-bottom: 1px solid #8884; text-align: left; vertical-align: top }
.charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(420px, 100%), 1fr)); gap: 2rem; margin: 2rem 0 }`;

/** One self-contained page, with no script. */
export function reportPage(named: readonly Named[], title: string): string {
  const cells = (name: string, contents: readonly string[]): string =>
    contents.map((cell) => `<${name}>${escapeMarkup(cell)}</${name}>`).join('');
  const head = named.length > 1 ? `<tr>${cells('th', ['Rule set', ...named.map(({ name }) => name)])}</tr>` : '';
  const rows = figureRows(named).map(
    ([label, ...values]) => `<tr><th scope="row">${label}</th>${cells('td', values)}</tr>`,
  );
  const charts = summaryCharts(named).map((chart) => `<section><h2>${chart.title}</h2>${renderChart(chart)}</section>`);
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeMarkup(title)}</title>
<style>${STYLE}</style>
<main>
<h1>${escapeMarkup(title)}</h1>
<div class="figures"><table>${head}${rows.join('\n')}</table></div>
<div class="charts">${charts.join('\n')}</div>
<p>Brackets, bands and whiskers are 95% intervals. Lengths leave out the games stopped at the cap.</p>
</main>
</html>
`;
}
