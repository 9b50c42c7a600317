import { renderChart, type Chart } from './chart';
import { escapeMarkup } from './escape';

const STYLE = `
:root { color-scheme: light dark; font: 15px/1.45 system-ui, sans-serif }
body { max-width: 1100px; margin: 2rem auto; padding: 0 1rem }
h1, h2 { overflow-wrap: anywhere }
article { margin-top: 3rem }
.charts :is(h2, h3) { margin: 0 0 .4rem; font-size: 1.1rem }
.figures { overflow-x: auto }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th, td { padding: .35rem .8rem .35rem 0; border-bottom: 1px solid #8884; text-align: left; vertical-align: top }
.matrix :is(th, td) { padding: .5rem .4rem; white-space: nowrap }
.matrix :is(td, [scope=col]) { text-align: center }
.charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(420px, 100%), 1fr)); gap: 2rem; margin: 2rem 0 }`;

/** One self-contained page, with no script. */
export const pageOf = (title: string, markup: string, ownStyle = ''): string => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeMarkup(title)}</title>
<style>${STYLE}${ownStyle}</style>
<main>
<h1>${escapeMarkup(title)}</h1>
${markup}
</main>
</html>
`;

/** The title of a page that {@link pageOf} made, as markup. It is known by its head, as far as the first rule of its style. */
export function titleOfPage(page: string): string | null {
  const headOf = (text: string): string =>
    text
      .split('\n', 7)
      .join('\n')
      .replace(/<title>.*/, '');
  return headOf(page) === headOf(pageOf('', '')) ? (/<title>(.*)<\/title>/.exec(page)?.[1] ?? null) : null;
}

/** Each row is headed by its first cell. */
export function tableOf(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  const cells = (name: string, contents: readonly string[]): string =>
    contents.map((cell) => `<${name}>${escapeMarkup(cell)}</${name}>`).join('');
  const head = headings.length > 0 ? `<tr>${cells('th', headings)}</tr>` : '';
  const body = rows.map(
    ([label = '', ...values]) => `<tr><th scope="row">${escapeMarkup(label)}</th>${cells('td', values)}</tr>`,
  );
  return `<div class="figures"><table>${head}${body.join('\n')}</table></div>`;
}

export const figureOf = (heading: 'h2' | 'h3', title: string, svg: string): string =>
  `<section><${heading}>${escapeMarkup(title)}</${heading}>${svg}</section>`;

export const chartOf = (heading: 'h2' | 'h3', chart: Chart): string =>
  figureOf(heading, chart.title, renderChart(chart));

export const gridOf = (figures: readonly string[]): string => `<div class="charts">${figures.join('\n')}</div>`;
