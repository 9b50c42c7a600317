import { createGame, formatDeal, isRandomPickup, playGame, transcript, type Pickup } from '@campus/war-engine';
import { pickSeed, type CommandValues } from '../input/settings';
import { print, printJson, printLines } from '../output/print';
import { givenHands, rulesOf } from './game-settings';
import type { GAME_SETTINGS } from './settings';

type GameValues = CommandValues<typeof GAME_SETTINGS>;

async function setUp(values: GameValues) {
  const hands = await givenHands(values);
  const rules = rulesOf({ ...(hands && { players: hands.length }), ...values });
  const usesChance = (rules.pickups ?? [rules.pickup]).some((pickup) => isRandomPickup(pickup as Pickup));
  const seed = values.seed ?? (!hands || usesChance ? pickSeed() : undefined);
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
