import {
  createGame,
  formatDeal,
  isRandomPickup,
  parseDeal,
  playGame,
  transcript,
  type Hands,
} from '@campus/war-engine';
import { check, from } from '../failure';
import { pickSeed } from '../input/common-settings';
import { nameOf, readText } from '../input/read-text';
import type { Values } from '../input/setting';
import { print, printJson, printLines } from '../output/print';
import { rulesOf, type GAME_SETTINGS } from './settings';

type GameValues = Values<typeof GAME_SETTINGS>;

async function givenHands({ p1, p2, deal }: GameValues): Promise<Hands | undefined> {
  if (deal !== undefined) {
    const text = await readText(deal);
    return from(nameOf(deal), () => parseDeal(text));
  }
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
