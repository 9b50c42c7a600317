import { percentile } from '@campus/statistics';
import { openBattle } from '../core/battle';
import type { Bot } from '../core/definition/encounter';
import { begin } from '../core/rules/step';
import { chooseBetweenBattles } from '../expedition/bot';
import { foeOf, type Edition } from '../expedition/edition';
import {
  battleOptionsOf,
  finishBattle,
  startExpedition,
  stepBetweenBattles,
  type ExpeditionOptions,
} from '../expedition/expedition';
import { CHARACTER_NAMES } from '../expedition/party';
import type { Expedition } from '../expedition/state';
import { boardOf } from './boards';
import { playAction } from './battles';
import { adderTo, groupOf, histogramOf, winsIn, type Group, type Tally, type Wins } from './tally';

/** What decides every expedition of a batch. */
export interface ExpeditionBatch extends ExpeditionOptions {
  readonly seed: string;
  readonly bot: Bot;
}

/** How an expedition of a batch went. */
export interface ExpeditionRecord {
  readonly gameIndex: number;
  /** The characters that set out, by lane. */
  readonly team: readonly string[];
  /** The ids of those that it fought, in order. */
  readonly foes: readonly string[];
  /** The steps of all the player's swaps, with those of the sweeps that they set off. */
  readonly steps: number;
  readonly end: Expedition;
}

type Listed = Group & { readonly id: string };

interface ExpeditionsReport extends Wins {
  /** Null if none was won. */
  readonly medianPlayerMovesToWin: number | null;
  /** The mean over the player's swaps. */
  readonly stepsPerMove: number;
  /** The expeditions that held each at their end. One that lasts finds more, so this is no measure of a charm. */
  readonly charms: readonly Listed[];
  /** The battles with each. */
  readonly foes: readonly (Listed & { readonly boss: boolean })[];
  /** The expeditions that set out with each. */
  readonly byCharacter: readonly Group[];
}

/** Plays the expedition that `startExpedition` starts with the seed `SEED/gameIndex`. Overtime ends every battle. */
export function playExpedition({ bot, seed, ...options }: ExpeditionBatch, gameIndex: number): ExpeditionRecord {
  let expedition = startExpedition({ ...options, seed: `${seed}/${gameIndex}` });
  const team = expedition.party.map(({ name }) => name);
  const foes: string[] = [];
  let steps = 0;
  while (!expedition.result) {
    expedition = stepBetweenBattles(expedition, chooseBetweenBattles(expedition, bot));
    if (!expedition.bout) continue;
    foes.push(expedition.bout.foe);
    const battle = battleOptionsOf(expedition);
    const [live, board] = [openBattle(battle), boardOf(battle.encounter, battle.seed)];
    begin(live, board);
    while (live.turn) {
      const { playerMoves } = live.figures;
      playAction(live, board, bot);
      if (live.figures.playerMoves > playerMoves) steps += live.step;
    }
    expedition = { ...finishBattle(expedition, live), bout: null };
  }
  return { gameIndex, team, foes, steps, end: expedition };
}

export function tallyExpeditions(
  batch: ExpeditionBatch & { readonly firstIndex: number; readonly games: number },
  onExpedition?: (record: ExpeditionRecord) => void,
): Tally {
  const tally: Tally = {};
  const add = adderTo(tally);
  const count = (group: string, isWon: boolean): void => {
    add(`games ${group}`);
    add(`wins ${group}`, Number(isWon));
  };
  for (let index = batch.firstIndex; index < batch.firstIndex + batch.games; index++) {
    const record = playExpedition(batch, index);
    const { team, foes, steps, end } = record;
    const isWon = end.result === 'won';
    onExpedition?.(record);
    add(end.result!);
    add('steps', steps);
    add('swaps', end.figures.playerMoves);
    if (isWon) add(`moves ${end.figures.playerMoves}`);
    for (const id of end.charms) count(`charm ${id}`, isWon);
    for (const name of team) count(`player unit ${name}`, isWon);
    foes.forEach((id, i) => count(`foe ${id}`, isWon || i < foes.length - 1));
  }
  return tally;
}

export function expeditionsReportOf(edition: Edition, tally: Tally): ExpeditionsReport {
  const listed = (grouping: 'charm' | 'foe', things: readonly { id: string; name: string }[]): Listed[] =>
    things.map(({ id, name }) => ({ id, ...groupOf(tally, grouping, id), name }));
  return {
    ...winsIn(tally),
    medianPlayerMovesToWin: percentile(histogramOf(tally, 'moves'), 50) ?? null,
    stepsPerMove: (tally.steps ?? 0) / (tally.swaps ?? 1),
    charms: listed('charm', edition.charms),
    foes: listed('foe', edition.foes).map((foe) => ({ ...foe, boss: foeOf(edition, foe.id).kind === 'boss' })),
    byCharacter: CHARACTER_NAMES.map((name) => groupOf(tally, 'player unit', name)).filter(({ games }) => games > 0),
  };
}
