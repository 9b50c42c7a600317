import { splitCards, toCard } from '../cards/parse-cards';
import { checker } from '../errors';

export interface Line {
  number: number;
  text: string;
  label: string;
  /** What follows the label. */
  pieces: string[];
}

// `Player 1`, `P2`, `Hand two`, `Player A,` or `2:`, which may go on as in `'s hand (26 cards) -`.
const ONE_OF_TWO = /^[\s,;"']*((player|hand|p)[ _-]?(\d|one|two)\b|player [ab](?="?([,;:\t]|$))|[12](?=\s*:))/i;
const ONE_OF_MORE =
  /^[\s,;"']*((player|hand|p)[ _-]?(\d\d?|one|two|three|four|five|six|seven|eight|nine|ten)\b|player [a-z](?="?([,;:\t]|$))|\d\d?(?=\s*:))/i;
const AFTER_PLAYER = /^(['’\uFFFD]s|\s+[\p{L}\uFFFD]{3,}|\s*\([^)]*\))*\s*([:=]|[-–—](?=\s))/u;
const NAME = /^([^:]*:|([^=]*=|[ "]*[\p{L}\uFFFD]{3,}[ "]*[,;\t])(?=.*\w))/u;
// A spreadsheet's `#N/A` or `#REF!` is a lost card, and no comment.
const COMMENT = /#(?!N\/A|DIV\/0|(REF|VALUE|NAME|NUM|NULL)[!?]|[A-Z]+[!?][,;\t])(?<![,;\t]#(?=[A-Z]+[!?]))/;

export const check = checker('invalid-deal');

export function refuse(fault: string): never {
  return check.fail(`${fault} Label the hands "Player 1:", "Player 2:" and so on.`);
}

export const isNumber = (piece = '') => /^\d+$/.test(piece);

export const isLoneNumber = (line?: Line) => isNumber(line?.pieces.join());

export const hasSuit = (piece: string) => Boolean(toCard(piece)?.suit);

/** What opens a line that names a player. Above two hands, `Hand 12` is a title. */
export const playerPattern = (players: number) => (players === 2 ? ONE_OF_TWO : ONE_OF_MORE);

/** Whether labels differ in their numbers at most. */
export const differOnlyInNumbers = (...labels: string[]) =>
  new Set(labels.map((label) => label.replace(/\d/g, ''))).size === 1;

const opensWithCards = (pieces: string[]) => pieces.slice(0, 2).filter(toCard).length === 2;

function readLine(raw: string, index: number, pattern: RegExp): Line {
  const text = raw.replace(/(player|hand) ?#(?=\d)/i, '$1 ').split(COMMENT)[0]!;
  const [player = ''] = pattern.exec(text) ?? [];
  const [name = ''] = (player ? AFTER_PLAYER : NAME).exec(text.slice(player.length)) ?? [];
  // To take cards for a label would lose them.
  const words = splitCards(name.slice(0, -1));
  const isCards = /[:=]$/.test(name) ? opensWithCards(words) || hasSuit(words.join()) : words.some(toCard);
  const label = isCards ? player : player + name;
  return { number: index + 1, text, label, pieces: splitCards(text.slice(label.length)) };
}

export function readLines(file: string, players: number) {
  const pattern = playerPattern(players);
  const all = file
    .normalize('NFKC')
    .split(/\r\n?|\n/)
    .map((raw, i) => readLine(raw, i, pattern))
    .filter((line) => line.label || line.pieces[0]);
  const namesPlayers = all.filter((line) => pattern.test(line.text)).length === players;
  const areSingles = all.at(-1)?.label && all.every((line) => !line.label || isLoneNumber(line));
  const titles: Line[] = [];
  const lines: Line[] = [];

  function isTitle({ text, label, pieces }: Line, next?: Line): boolean {
    if (pattern.test(text) || opensWithCards(splitCards(text))) return false;
    if (!pieces[0]) return next?.label !== '';
    if (lines[0]) return false;
    if (label && namesPlayers) return true;
    // "Seed: 42" is a hand only beside its like.
    if (label && isNumber(pieces.join())) return !areSingles && !differOnlyInNumbers(label, next?.label ?? '');
    return 2 * pieces.filter(toCard).length + Number(pieces.some(hasSuit)) <= pieces.length;
  }

  all.forEach((line, i) => (isTitle(line, all[i + 1]) ? titles : lines).push(line));
  return { titles, lines };
}
