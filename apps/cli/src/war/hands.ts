// Hands that the user gives, by a flag for each or in a deal file.
import { plural, shown } from '@campus/input';
import { handKey } from '@campus/reports';
import { LIMITS, parseCards, parseDeal, type Card, type Hands } from '@campus/war-engine';
import { check, from } from '../failure';
import type { CommandValues } from '../input/common-settings';
import { readFile, type TextFile } from '../input/read-file';
import { inputFile, type Setting } from '../input/setting';
import { tell } from '../output/tell';

const MAX_TITLE_NOTES = 10;

const HAND_KEYS = Array.from({ length: LIMITS.players }, (_, seat) => handKey(seat));
const HELP = [
  'player 1\'s hand, top card first, such as "AS 10h K"',
  "player 2's hand; --p3, --p4 and so on seat more players",
];

export const cards = (help: string): Setting<Card[]> => ({
  placeholder: 'cards',
  help,
  parse: (text, name) => from(name, () => parseCards(text)),
});

const handSetting = (seat: number): Setting<Card[]> => ({ ...cards(HELP[seat] ?? ''), isHidden: !HELP[seat] });

export const HAND_SETTINGS = {
  ...Object.fromEntries(HAND_KEYS.map((key, seat) => [key, handSetting(seat)])),
  deal: { ...inputFile('a file with two hands, or as many as --players; - is stdin'), conflicts: HAND_KEYS },
};

type HandValues = CommandValues<typeof HAND_SETTINGS> & { players?: number };

export async function givenHands(values: HandValues): Promise<Hands<number> | undefined> {
  const { deal, encoding, players } = values;
  if (deal !== undefined) return readFile(deal, { encoding }, (dealFile) => handsIn(dealFile, players));
  const hands = HAND_KEYS.map((key) => (values as Record<`p${number}`, Card[] | undefined>)[key]);
  const given = hands.findLastIndex(Boolean) + 1;
  if (given === 0) return undefined;
  if (players && given > players) {
    check.fail(`--${handKey(given - 1)} is given, but there are only ${players} players.`);
  }
  return hands
    .slice(0, Math.max(given, players ?? 2))
    .map(
      (hand, seat) => hand ?? check.fail(`--${handKey(seat)} is missing: give a hand for every player, or for none.`),
    );
}

function handsIn({ name, text }: TextFile, players: number | undefined): Hands<number> {
  const titleLines: number[] = [];
  const hands = parseDeal(text, { players, onTitle: (line) => titleLines.push(line) });
  const lines = text.split('\n');
  for (const number of titleLines.slice(0, MAX_TITLE_NOTES)) {
    tell(`Note: ${name}, line ${number}: ${shown(lines[number - 1])} is skipped as a title.`);
  }
  const more = titleLines.length - MAX_TITLE_NOTES;
  if (more > 0) tell(`Note: ${name} has ${plural(more, 'more title')}, up to line ${titleLines.at(-1)}.`);
  return hands;
}
