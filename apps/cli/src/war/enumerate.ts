import { countDeals, enumerate as enumerateDeals } from '@campus/war-engine';
import type { Values } from '../input/setting';
import { checkOutputs } from '../output/output-file';
import { loadCheckpoint } from './checkpoint';
import { CENSUS } from './kinds';
import { longRun } from './long-run';
import { rulesOf, type ENUMERATE_SETTINGS } from './settings';

export async function enumerate(values: Values<typeof ENUMERATE_SETTINGS>): Promise<void> {
  const rules = rulesOf(values);
  const total = countDeals({ rules });
  checkOutputs(values.checkpoint);
  await longRun({
    kind: CENSUS,
    settings: CENSUS.settingsOf(enumerateDeals({ rules, games: 1 })),
    total,
    values,
    saved: await loadCheckpoint(values.checkpoint),
    work: { task: 'enumerate', options: { rules } },
    // Games have no cap here, and those of a large deck with few ranks can be long.
    areGamesBrief: rules.ranks * rules.suits + rules.jokers <= 20,
    receive: (census) => census,
  });
}
