// Of the layouts that fit a file, takes the one that can be meant, or says why there is none.
import { listed, plural, shown } from '@campus/input';
import { requireCard, toCard } from '../cards/parse-cards';
import { isAboveRow, labelledBlocks, LAYOUTS, lookCounted, miscount, piecesOf, type WrittenHand } from './layouts';
import { check, hasSuit, isLoneNumber, refuse, type Line } from './lines';

export const isTooLong = (lines: Line[]) => piecesOf(lines).length > 2000;

export const countFault = (hands: number, players: number) =>
  `The deal has ${plural(hands, 'hand')}, but it needs ${players === 2 ? 'two' : players}.`;

/** After a label cards are the rule, so there a count must also come close. */
export const seemCounted = (hands: Line[]) =>
  lookCounted(hands) && hands.some((hand) => !hand.label || miscount(hand) <= 1);
const stated = ({ label }: Line) => /\((\d+) cards?\)/i.exec(label)?.[1];
const misstates = (hand: Line) => Number(stated(hand) ?? hand.pieces.length) !== hand.pieces.length;

function refuseCount(line: Line): never {
  const count = Number(stated(line) ?? line.pieces[0]);
  refuse(`Line ${line.number} announces ${plural(count, 'card')}, but the counts do not fit.`);
}

const textsOf = (hands: Line[]) => hands.map((hand) => hand.pieces.join(' '));
const quoted = (hands: Line[]) => listed(textsOf(hands).slice(0, 3).map(shown), 'and');

export function onlyReading(lines: Line[], titles: Line[], players: number) {
  if (isTooLong(lines)) check.fail('The deal is past the limit of 1,040 cards.');
  const fits = LAYOUTS.map(({ name, find, counts }) => {
    const found = find(lines, players, titles.at(-1));
    return { name, counts, found, hands: found.map((hand) => ({ ...hand, pieces: hand.pieces.slice(counts) })) };
  }).filter(({ hands }) => hands.length === players);
  const readings = fits.filter(({ hands }) => piecesOf(hands).every(toCard) && !hands.some(misstates));
  const { name, counts, found, hands } =
    readings[0] ?? explain(fits.at(-1)?.hands ?? labelledBlocks(lines), titles, players);
  if (counts && (lookCounted(found) || piecesOf(hands).some(hasSuit) || found.some(isAboveRow))) return hands;

  const second = readings.find((other) => textsOf(other.hands).join() !== textsOf(hands).join());
  if (second) {
    const [a, b] = [hands, second.hands].map(quoted);
    const hint = counts ? ' A number could be a card or the count.' : '';
    refuse(`The deal reads as ${name} (${a}) or as ${second.name} (${b}).${hint}`);
  }
  if (!counts) refuseStrayNumbers(hands, titles.length > 0);
  return hands;
}

function explain(hands: WrittenHand[], titles: Line[], players: number): never {
  if (hands[players] && isLoneNumber(hands[0])) refuseCount(hands[0]!);
  // With a hand missing, the last title is likely a mistyped hand.
  for (const { number, pieces } of [
    ...(hands[players - 1] ? [] : titles.slice(-1)),
    ...hands.flatMap((hand) => hand.rows),
  ]) {
    pieces.forEach((piece, i) => requireCard(piece, `line ${number}, card ${i + 1}`));
  }
  if (hands.length === players) refuseCount(hands.find(misstates)!);
  refuse(countFault(hands.length, players));
}

/** Whether rows open with 1, 2 and so on, and go on. A spreadsheet's may have been sorted since. */
function areNumberedRows(rows: Line[]) {
  const numbers = rows.map(({ label, pieces }) => (label || !pieces[1] ? 0 : Number(pieces[0])));
  if (rows.every(({ text }) => /\w"?[,;\t|]/.test(text))) numbers.sort((a, b) => a - b);
  return rows.length > 1 && numbers.every((number, i) => number === i + 1);
}

function refuseStrayNumbers(hands: WrittenHand[], isTitled: boolean) {
  if (areNumberedRows(hands.flatMap(({ rows }) => rows)) || hands.every(({ rows }) => areNumberedRows(rows))) {
    const bare = hands.map((hand) => ({ ...hand, pieces: hand.rows.flatMap(({ pieces }) => pieces.slice(1)) }));
    check.fail(
      `The lines start with 1 and 2, which could be the players or the rows (leaving ${quoted(bare)}) or cards ` +
        `(${quoted(hands)}). Write each hand on one line, after "Player 1:", "Player 2:" and so on.`,
    );
  }
  const areNumbered = hands.every(({ label, pieces }, i) => label + pieces[0] === String(i + 1));
  if (areNumbered && (isTitled || piecesOf(hands).some(hasSuit))) {
    refuse('The lines start with 1 and 2, which could be the players.');
  }
  if (!hands[0]!.label && isLoneNumber(hands[0]) && !hands.every(isLoneNumber)) {
    refuse(`Line ${hands[0]!.number} could be a card or the count of just 1 hand.`);
  }
  const suspect =
    hands.find(isAboveRow) ?? (seemCounted(hands) && !hands.some(stated) && (hands.find(miscount) ?? hands[0]));
  if (suspect) refuseCount(suspect.rows[0]!);
}
