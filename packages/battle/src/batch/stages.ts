import { shuffle } from '@campus/random';
import { percentile, rate, type Rate } from '@campus/statistics';
import { idOf } from '../campaign/abilities';
import { isUnlocked, progressBefore } from '../campaign/progress';
import { stageOf, type Stage } from '../campaign/stages';
import { CHARACTERS } from '../factories';
import type { Rules } from '../rules';
import { chanceFor, hasWon, stageStanding } from '../turns';
import { groupOf, histogramOf, type Group } from './report';
import { playRun, runSeed, type Job, type Tally } from './tally';

/** Three of the characters that are unlocked on reaching a stage, in random lanes. */
export function randomTeamFor(stage: Stage, seed: string): string[] {
  const ids = CHARACTERS.filter((character) => isUnlocked(progressBefore(stage), character)).map(idOf);
  shuffle(ids, chanceFor(seed, 'team', 0));
  return ids.slice(0, 3);
}

export function tallyStage(options: Job & { stage: string; firstIndex: number; games: number }): Tally {
  const stage = stageOf(options.stage)!;
  const tally: Tally = {};
  const add = (name: string): void => void (tally[name] = (tally[name] ?? 0) + 1);
  for (let index = options.firstIndex; index < options.firstIndex + options.games; index++) {
    const seed = runSeed(options.seed, index);
    const team = randomTeamFor(stage, seed);
    let moves = 0;
    const end = playRun(stageStanding(seed, stage, team, options.rules), options, (before, after) => {
      if (before.turn === 'player') moves += after.moves - before.moves;
    });
    add(`moves ${moves}`);
    if (end.turn) add('capped');
    if (hasWon(end) && moves <= 1) add('firstMoveWins');
    for (const group of ['all', ...team]) {
      add(`${group} games`);
      if (hasWon(end)) add(`${group} wins`);
    }
  }
  return tally;
}

interface StageReport {
  readonly id: string;
  readonly rules: Rules;
  readonly games: number;
  readonly wins: number;
  readonly winRate: Rate;
  /** Over battles won and lost. */
  readonly medianPlayerMoves: number;
  readonly firstMoveWins: number;
  readonly capped: number;
  readonly byCharacter: readonly Group[];
}

export interface CampaignReport extends Omit<Job, 'rules'> {
  readonly format: { readonly name: string; readonly version: number };
  readonly stages: readonly StageReport[];
}

interface PlayedStage {
  readonly stage: string;
  readonly rules: Rules;
  readonly tally: Tally;
}

export function campaignReportOf(
  { seed, bot, maxMoves }: Omit<Job, 'rules'>,
  played: readonly PlayedStage[],
): CampaignReport {
  return {
    format: { name: 'campus-campaign-summary', version: 1 },
    seed,
    bot,
    maxMoves,
    stages: played.map(stageReportOf),
  };
}

function stageReportOf({ stage, rules, tally }: PlayedStage): StageReport {
  const [games, wins] = [tally['all games']!, tally['all wins'] ?? 0];
  return {
    id: stage,
    rules,
    games,
    wins,
    winRate: rate(wins, games),
    medianPlayerMoves: percentile(histogramOf(tally, 'moves'), 50)!,
    firstMoveWins: tally.firstMoveWins ?? 0,
    capped: tally.capped ?? 0,
    byCharacter: CHARACTERS.map((character) => groupOf(tally, idOf(character), character.name)).filter(
      (group) => group.games > 0,
    ),
  };
}
