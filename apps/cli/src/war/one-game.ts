import { plural, shown } from '@campus/input';
import { createGame, formatDeal, isRandomPickup, playGame, readDeal, transcript, type Hands } from '@campus/war-engine';
import { check, from } from '../failure';
import { pickSeed, type CommandValues } from '../input/common-settings';
import { readFile, type TextFile } from '../input/read-file';
import { print, printJson, printLines } from '../output/print';
import { rulesOf, type GAME_SETTINGS } from './settings';

const MAX_TITLE_NOTES = 10;

type GameValues = CommandValues<typeof GAME_SETTINGS>;

function handsIn({ name, text }: TextFile): Hands {
  const { hands, titleLines } = from(name, () => readDeal(text));
  const lines = text.split('\n');
  for (const number of titleLines.slice(0, MAX_TITLE_NOTES)) {
    console.error(`Note: ${name}, line ${number}: ${shown(lines[number - 1])} is skipped as a title.`);
  }
  const more = titleLines.length - MAX_TITLE_NOTES;
  if (more > 0) console.error(`Note: ${name} has ${plural(more, 'more title')}, up to line ${titleLines.at(-1)}.`);
  return hands;
}

async function givenHands({ p1, p2, deal, encoding }: GameValues): Promise<Hands | undefined> {
  if (deal !== undefined) return readFile(deal, { encoding }, handsIn);
  if (!p1 !== !p2) check.fail(`--${p1 ? 'p2' : 'p1'} is missing: give both hands, or neither for a shuffled deal.`);
  return p1 && p2 && [p1, p2];
}

async function setUp(values: GameValues) {
  const rules = rulesOf(values);
  const hands = await givenHands(values);
  const seed = values.seed ?? (!hands || isRandomPickup(rules.pickup) ? pickSeed() : undefined);
  const options = { seed, gameIndex: values.game ?? 0, rules, hands, p1Holds: values.p1Holds };
  const description = { seed: seed ?? null, gameIndex: options.gameIndex, rules, hands: createGame(options).dealt };
  return { options, description };
}

export async function play(values: GameValues): Promise<void> {
  const { options, description } = await setUp(values);
  await (values.json ? printJson({ ...playGame(options), ...description }) : printLines(transcript(options)));
}

export async function deal(values: GameValues): Promise<void> {
  const { description } = await setUp(values);
  await (values.json ? printJson(description) : print(formatDeal(description.hands)));
}
