// Spreadsheets whose layout would be read as cards, or across instead of down.
import { checker } from '../errors';
import { toCard } from '../parse-cards';
import { fitsCount } from './counts';
import { hasSuit, PLAYER_LABEL, type Line } from './lines';

const cellsOf = ({ text }: Line): string[] => text.split(/[,;\t]/).filter((cell) => /[^\s"']/.test(cell));

function hasColumns(titles: readonly Line[], lines: readonly Line[]): boolean {
  if (!lines[0]) return false;
  const heading = titles.at(-1);
  const cells = cellsOf(lines[0]);
  if (cells.length === 2 && cells.every((cell) => /^\W*[a-z]/i.test(cell) && PLAYER_LABEL.test(cell))) return true;
  if (/^player$/i.test(lines[0].pieces[0] ?? '')) return true;
  if (!heading || cellsOf(heading).length !== 2) return false;
  const areCardPairs = lines.every(({ label, pieces }) => !label && pieces.length <= 2);
  return areCardPairs && (heading.pieces.length === 2 || cells.length === 2);
}

function faultOf(titles: readonly Line[], lines: readonly Line[]): string | null {
  if (hasColumns(titles, lines)) return 'The hands seem to be in columns';
  if (lines.length !== 2 || lines.some((line) => line.label)) return null;
  const starts = lines.map(({ pieces }) => pieces[0]!);
  if (starts.every((start) => /^\p{L}{3,}$/u.test(start) && !toCard(start))) {
    return 'The lines seem to start with names';
  }
  const hasSuits = lines.some(({ pieces }) => pieces.some(hasSuit));
  const isNumbered = starts.join() === '1,2' && !lines.every(fitsCount) && (titles.length > 0 || hasSuits);
  return isNumbered ? 'The lines start with 1 and 2, which could be cards or the players' : null;
}

export function refuseTables(titles: readonly Line[], lines: readonly Line[]): void {
  const fault = faultOf(titles, lines);
  if (fault) checker('invalid-deal').fail(`${fault}. Give one hand a row, starting with "Player 1" and "Player 2".`);
}
