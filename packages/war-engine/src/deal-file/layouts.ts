// A layout gives the hands that it finds, and fits if there is one for each player.
import { splitCards, toCard } from '../cards/parse-cards';
import { differOnlyInNumbers, hasSuit, isLoneNumber, isNumber, playerPattern, refuse, type Line } from './lines';

export type WrittenHand = Line & { rows: Line[] };

export const piecesOf = (lines: Line[]) => lines.flatMap((line) => line.pieces);

function handOf(lines: Line[]): WrittenHand {
  return { ...lines[0]!, pieces: piecesOf(lines), rows: lines.filter((line) => line.pieces[0]) };
}

const handALine = (lines: Line[]) => lines.map((line) => handOf([line]));

/** A label that stands alone heads all the lines under it. */
export function labelledBlocks(lines: Line[]) {
  const blocks: Line[][] = [];
  for (const line of lines) {
    if (!line.label && blocks.at(-1)?.[0]!.pieces.length === 0) blocks.at(-1)!.push(line);
    else blocks.push([line]);
  }
  return blocks.map(handOf);
}

export const cellsOf = (line?: Line) => line?.text.replace(/"/g, '').split(/ *[,;\t|] *| {2,}/) ?? [];

/** Cells that name the players, and under each a card a row. */
function columns(lines: Line[], players: number, title?: Line) {
  const isTitled =
    title && lines.some((row) => cellsOf(row)[1]) && !lines.some((row) => row.label || row.pieces[players]);
  const [heading, ...rows] = isTitled ? [title, ...lines] : lines;
  const labels = cellsOf(heading).filter(Boolean);
  const arePlayers = labels.every(
    (label) => playerPattern(players).test(label) && !splitCards(label).slice(2).some(toCard),
  );
  if (labels.length !== players || !(arePlayers || isTitled)) return [];

  const hands = cellsOf(heading).flatMap((label, cell) => {
    const column = rows.map((row) => ({ ...row, pieces: splitCards(cellsOf(row)[cell] ?? '') }));
    return label ? handOf([{ ...heading!, label, pieces: [] }, ...column]) : [];
  });
  const hasNoGap = (hand: WrittenHand) => hand.pieces.every((_, i) => (hand.rows[i]?.number ?? 0) === rows[i]?.number);
  const isWhole = hands.every(hasNoGap) && piecesOf(hands).length === piecesOf(rows).length;
  // As many rows as players have a second reading, to be told.
  if (isWhole && (arePlayers || differOnlyInNumbers(...labels) || rows.length === players)) return hands;
  return refuse('The hands seem to be in columns, but lack players, or have a gap or stray cell.');
}

/** How far a hand's first number is from counting the rest. */
export const miscount = ({ pieces }: Line) => Math.abs(Number(pieces[0]) + 1 - pieces.length);

export const isAboveRow = ({ rows }: WrittenHand) =>
  isLoneNumber(rows[0]) && rows.some(({ pieces }) => pieces[1] ?? hasSuit(pieces[0]!));

/** Whether each hand opens with a number, and the cards have suits or only it exceeds 14. */
export function lookCounted(hands: Line[]) {
  const cards = hands.flatMap(({ pieces }) => pieces.slice(1));
  const least = cards.some(hasSuit) ? 0 : 14;
  const isCount = (piece?: string) => isNumber(piece) && Number(piece) > least;
  return hands.every(({ pieces }) => isCount(pieces[0]) && pieces[1]) && !cards.some(isCount);
}

/** In a file of one line, every number stands alone. */
const spread = (lines: Line[]) =>
  lines[1] ? lines : lines.flatMap((line) => line.pieces.map((piece) => ({ ...line, pieces: [piece] })));

/** Cuts rows into hands, each of which ends with the last row that its count has room for. */
function cutByCounts(rows: Line[]) {
  const blocks: Line[][] = [];
  let left = 0;
  for (const row of rows) {
    if (left >= row.pieces.length) blocks.at(-1)!.push(row);
    else {
      blocks.push([row]);
      left = Number(row.pieces[0]) + 1;
    }
    left -= row.pieces.length;
  }
  return blocks.map(handOf);
}

/** For each hand, a count and that many cards. All counts stand alone, or all open their lines. */
function counted(lines: Line[]) {
  const rows = spread(lines);
  const isLabelled = rows.some((row) => row.label);
  const hands = isLabelled ? labelledBlocks(rows) : cutByCounts(rows);
  const alone = hands.filter((hand) => isLoneNumber(hand.rows[0])).length;
  const arePlaced = alone === hands.length || (alone === 0 && !isLabelled) || lookCounted(hands);
  return arePlaced && hands.every((hand) => miscount(hand) === 0) ? hands : [];
}

function countedWithSize(lines: Line[]) {
  const [size, ...rest] = spread(lines);
  const hands = isLoneNumber(size) && !size!.label ? counted(rest) : [];
  return piecesOf(hands).length === Number(size?.pieces[0]) + hands.length ? hands : [];
}

export const LAYOUTS = [
  { name: "counted hands under the deck's size", find: countedWithSize, counts: 1 },
  { name: 'counted hands', find: counted, counts: 1 },
  { name: 'a hand a line', find: handALine },
  { name: 'labelled blocks', find: labelledBlocks },
  { name: 'hands in columns', find: columns },
];
