import { isEndless, tweaksOf, type Batch } from '@campus/battle';
import { check } from '../failure';
import { readVariation } from '../input/variation';
import { comparisonText } from './comparison-text';
import { battleHeader } from './csv-rows';
import { runsText } from './runs-text';
import { DEFAULT_BOT, DEFAULT_MAX_MOVES, VARIABLE_SETTINGS, type SimValues } from './settings';
import { loadStages } from './stages';
import { stagesText } from './stages-text';
import { variedValues, type Study } from './study';
import { COMPARISON_FORMAT, summaryOf, type Summary } from './summaries';
import { trialOf } from './trial';
import { tweakSettings } from './tweaks';

const MOST_BRIEF_CELLS = 100;

/** A battle can take seconds on a large board, with no end of moves, or where a bot looks ahead through long cascades. */
function areBattlesBrief({ encounter: { board, rules }, bot, maxMoves }: Batch): boolean {
  const looksFar = board.refill !== 'calm' && [bot, rules.computer].includes('lookahead');
  return !looksFar && maxMoves <= DEFAULT_MAX_MOVES && board.layout.join('').length <= MOST_BRIEF_CELLS;
}

/** Battles at the stages that `--stage` names. */
export async function stageStudy(values: SimValues): Promise<Study<'tallyBattleRows', Summary>> {
  const stages = await loadStages(values.stage, values.encoding);
  const areRuns = isEndless(stages[0]!.encounter);
  const [forExpedition] = /^(charm|rank)(?==|$)/i.exec(values.vary ?? '') ?? [];
  if (forExpedition) check.fail(`--vary ${forExpedition} needs --expedition.`);
  const tweaks = tweakSettings(stages.flatMap(({ encounter }) => tweaksOf(encounter)));
  const variation =
    values.vary === undefined ? undefined : readVariation(values.vary, { ...tweaks, ...VARIABLE_SETTINGS });
  return {
    task: 'tallyBattleRows',
    noun: areRuns ? 'run' : 'battle',
    usualGames: areRuns ? 10_000 : 1000,
    areGamesBrief: areBattlesBrief,
    csvHeader: battleHeader(variation?.key),
    csvTexts: stages.flatMap((stage) => [stage.id, ...(trialOf(stage, values).team ?? stage.encounter.roster)]),
    variation,
    variants: variedValues(values, variation).map((changed) => {
      const { bot = DEFAULT_BOT, maxMoves = DEFAULT_MAX_MOVES } = changed;
      const trials = stages.map((stage) => trialOf(stage, changed));
      return {
        batchesOf: (seed, varied) =>
          trials.map(({ stage, encounter, team }) => {
            return { encounter, team, seed, bot, maxMoves, labels: varied && [seed, stage.id, ...varied] };
          }),
        summaryOf: (seed, tallies) =>
          summaryOf(
            { seed, bot, maxMoves },
            tallies.map((tally, i) => ({ ...trials[i]!, tally })),
          ),
      };
    }),
    summaryText: (summary) => ('stages' in summary ? stagesText(summary) : runsText(summary)),
    comparisonJson: (comparison) => ({ format: COMPARISON_FORMAT, ...comparison }),
    comparisonText,
  };
}
