import { countDeals } from '@campus/war-engine';
import type { Values } from '../input/setting';
import { checkOutputs } from '../output/output-file';
import { openCheckpoint } from './checkpoint';
import { CENSUS } from './kinds';
import { longRun } from './long-run';
import { rulesOf, type ENUMERATE_SETTINGS } from './settings';

export async function enumerate(values: Values<typeof ENUMERATE_SETTINGS>): Promise<void> {
  const rules = rulesOf(values);
  const total = countDeals({ rules });
  // Games have no cap here, and those of a large deck with few ranks can be long.
  const areGamesBrief = rules.ranks * rules.suits + rules.jokers <= 20;
  await checkOutputs(values.checkpoint);
  await longRun({
    kind: CENSUS,
    settings: Object.fromEntries(Object.entries(rules).filter(([key]) => key !== 'maxRounds')),
    total,
    values,
    checkpoint: await openCheckpoint(values.checkpoint),
    work: { task: 'enumerate', options: { rules }, areGamesBrief },
    receive: (census) => census,
  });
}
