import { CLASSIC, editionOf, NEWEST_EDITION, startExpedition, type Edition } from '@campus/battle';
import { check } from '../../failure';
import { readVariation } from '../../input/variation';
import { expeditionHeader } from '../csv-rows';
import { DEFAULT_BOT, VARIABLE_SETTINGS, type SimValues } from '../settings';
import { variedValues, type Study, type Variation } from '../study';
import { parseTeam } from '../team';
import { addedCharm, EACH_CHARM, NO_CHARM, rank as rankSetting } from './settings';
import { comparisonJson, summaryOf, type Summary } from './summaries';
import { comparisonText, summaryText } from './texts';

/** Whole runs of the Expedition. */
export function expeditionStudy({ charm: held = [], ...values }: SimValues): Study<'tallyExpeditionRows', Summary> {
  const team = values.team === undefined ? undefined : parseTeam(values.team, CLASSIC);
  const { edition = NEWEST_EDITION.number } = values;
  const variation = values.vary === undefined ? undefined : variationOf(values.vary, held, editionOf({ edition }));
  return {
    task: 'tallyExpeditionRows',
    noun: 'run',
    usualGames: 1000,
    areGamesBrief: () => false,
    csvHeader: expeditionHeader(variation?.key),
    csvTexts: [],
    variation,
    variants: variedValues({ ...values, charm: NO_CHARM }, variation).map(({ bot = DEFAULT_BOT, rank = 1, charm }) => {
      const options = { bot, edition, rank, team, charms: charm === NO_CHARM ? held : [...held, charm] };
      const { charms } = editionOf({ edition });
      const unknown = options.charms.find((id) => charms.every((each) => each.id !== id));
      if (unknown) check.fail(`Edition ${edition} has no charm ${unknown}.`);
      // What the rules refuse is told now, and not by a worker.
      startExpedition({ ...options, seed: 'any' });
      return {
        batchesOf: (seed, varied) => [{ ...options, seed, labels: varied && [seed, ...varied] }],
        summaryOf: (seed, [tally]) => summaryOf({ ...options, seed }, tally!),
      };
    }),
    summaryText,
    comparisonJson,
    comparisonText,
  };
}

/** A varied charm comes on top of those that are `held`, which shows what it adds to a build. */
function variationOf(text: string, held: readonly string[], { charms }: Edition): Variation {
  const { key, values } = readVariation(text, { charm: addedCharm, rank: rankSetting, bot: VARIABLE_SETTINGS.bot });
  if (key !== 'charm') return { key, values };
  const repeated = held.find((id) => values.includes(id));
  if (repeated) check.fail(`--vary cannot add ${repeated}, which --charm gives already.`);
  const each = [NO_CHARM, ...charms.map(({ id }) => id).filter((id) => !held.includes(id))];
  return { key, values: [...new Set(values.flatMap((value) => (value === EACH_CHARM ? each : value)))] };
}
