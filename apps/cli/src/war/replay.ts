// How to see a notable game: as a command, and as a link of the web app's table.
import { handKey, isReplayable, ruleQuery, shellWord } from '@campus/reports';
import { formatDeal, type Hands, type Rules, type Summary } from '@campus/war-engine';
import { flagOf } from '../input/settings';
import { style } from '../output/terminal';
import { ruleFlags } from './game-settings';

type Fields = Readonly<Record<string, string>>;

/** What decides a game, by the names that flags and links share. */
interface Replay {
  readonly numbering: Fields;
  readonly rules: Partial<Rules<number>>;
  readonly cards: Fields;
}

/** Null for a batch that only a program could have started. */
export function replayOfGame(summary: Summary<number>, gameIndex: number): Replay | null {
  const { seed, rules, p1Holds } = summary;
  if (!isReplayable(summary)) return null;
  return { numbering: { seed, game: String(gameIndex) }, rules, cards: p1Holds ? { p1Holds } : {} };
}

export function replayOfDeal(rules: Replay['rules'], hands: Hands<number>): Replay {
  const lines = formatDeal(hands).trimEnd().split('\n');
  const cards = Object.fromEntries(lines.map((line, seat) => [handKey(seat), line.replace(/^.*: /, '')]));
  return { numbering: {}, rules, cards };
}

export function commandOf({ numbering, rules, cards }: Replay): string {
  const flags = (fields: Fields): string[] =>
    Object.entries(fields).map(([key, text]) => `${flagOf(key)} ${shellWord(text)}`);
  return ['campus war play', ...flags(numbering), ...ruleFlags(rules), ...flags(cards)].join(' ');
}

function linkOf({ numbering, rules, cards }: Replay): string {
  return `#/war?${new URLSearchParams({ ...numbering, ...ruleQuery(rules), ...cards }).toString()}`;
}

export function firstEndlessText(which: string, replay: Replay | null): string {
  const ways = replay ? [commandOf(replay), `In the web app: ${linkOf(replay)}`] : [];
  return [`${style.bold('First endless game')}: ${which}`, ...ways].join('\n  ');
}

/** A section on a summary's first endless game, if it names one. */
export function firstEndlessOf(summary: Summary<number>, where = ''): string[] {
  const { firstEndless: index } = summary;
  return index === undefined ? [] : [firstEndlessText(`game ${index}${where}`, replayOfGame(summary, index))];
}
