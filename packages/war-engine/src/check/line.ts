// One line of another program's text, read as one of the transcript's.
import type { Card } from '../card';
import { toCard } from '../parse-cards';

/** How each kind of line opens, in lower case and without spaces. */
const OPENINGS = [
  ['play', /^player(\d+)plays/],
  ['lay', /^warcardforplayer(\d+)/],
  ['round', /^player(\d+)winstheround/],
  ['war-round', /^player(\d+)winsthewarround/],
  ['short', /^(?:player(\d+)doesnothave|neitherplayerhas)enoughcards/],
  ['out', /^player(\d+)isout/],
  ['limit', /^roundlimitof(\d[\d,]*)/],
  ['over', /^gameover/],
  ['result', /^(?:player(\d+)winsthegame|thegameisadraw)/],
  ['war', /^war/],
] as const;

/** `stop` stands for the end of the text. */
export type LineType = (typeof OPENINGS)[number][0] | 'stop';

export interface Line {
  readonly type: LineType;
  /** The player that it names, or the rounds of a `limit`. */
  readonly subject: number | null;
  /** Null if it has none that can be read. */
  readonly card: Card | 'hidden' | null;
  /** Whether it may as well be the program's own, as `War count: 3` and `player 1 is out of cards` may. */
  readonly isDoubtful: boolean;
  /** Its start as written, for messages. */
  readonly text: string;
}

// eslint-disable-next-line no-control-regex -- a terminal's colours open with an escape
const COLOURS = /\x1b\[[\d;]{0,20}m/g;
/** More words than any line of ours has, each cut short, so that a huge line costs no more than one pass. */
const HEAD = /^(?:\s*\S{1,80}){0,60}/;

/** Null for a line of the program's own. */
export function readLine(written: string): Line | null {
  const text = HEAD.exec(written)![0].replace(COLOURS, '').replace(/\s+/g, ' ').trim();
  const squeezed = text.toLowerCase().replaceAll(' ', '');
  for (const [type, opening] of OPENINGS) {
    const match = opening.exec(squeezed);
    if (!match) continue;
    const rest = squeezed.slice(match[0].length);
    if (type === 'war' && /^war[\p{L}\d]/iu.test(text)) return null;
    return {
      type,
      subject: match[1] ? Number(match[1].replaceAll(',', '')) : null,
      card: type === 'play' || type === 'lay' ? readShownCard(rest) : null,
      isDoubtful: (type === 'war' || type === 'out') && /[\p{L}\d]/u.test(rest),
      text,
    };
  }
  return null;
}

/** Reads `cardis4ofspades`. Punctuation ends the card, so a remark may follow it. */
function readShownCard(squeezed: string): Line['card'] {
  const name = /^:?(?:cardis)?:?([^.,;!([|-]*)/.exec(squeezed)![1]!.replace(/\uFE0E|\uFE0F/g, '');
  return name === 'xx' ? 'hidden' : toCard(name.replace('of', ' of '));
}
