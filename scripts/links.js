// Follows the relative links and images of Markdown pages, as GitHub would.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Slugger from 'github-slugger';
import { marked } from 'marked';

function readPage(file) {
  const slugger = new Slugger();
  const page = { anchors: [], links: [] };
  marked.walkTokens(marked.lexer(readFileSync(file, 'utf8')), (token) => {
    if (token.type === 'heading') page.anchors.push(slugger.slug(token.tokens.map(({ text }) => text).join('')));
    if (token.type === 'link' || token.type === 'image') page.links.push(token.href);
  });
  return page;
}

function leadsSomewhere(folder, page, link) {
  const [path, anchor] = link.split('#').map(decodeURIComponent);
  const target = path === '' ? page : join(dirname(page), path);
  const file = join(folder, target);
  if (path.startsWith('/') || target.startsWith('..') || !existsSync(file)) return false;
  if (anchor === undefined) return true;
  const shown = statSync(file).isDirectory() ? join(file, 'README.md') : file;
  return existsSync(shown) && readPage(shown).anchors.includes(anchor);
}

/** The links that lead to no file or heading within `folder`, of the pages among `files`, which are paths from it. */
export function brokenLinks(folder, files) {
  return files
    .filter((file) => file.endsWith('.md'))
    .flatMap((page) =>
      readPage(join(folder, page))
        .links.filter((link) => !URL.canParse(link) && !leadsSomewhere(folder, page, link))
        .map((link) => `${page}: ${link}`),
    );
}
