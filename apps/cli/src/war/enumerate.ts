import { countDeals } from '@campus/war-engine';
import type { Values } from '../input/setting';
import { withCheckpoint } from './checkpoint';
import { CENSUS } from './kinds';
import { longRun } from './long-run';
import { rulesOf, without } from './rule-settings';
import type { ENUMERATE_SETTINGS } from './settings';

export async function enumerate(values: Values<typeof ENUMERATE_SETTINGS>): Promise<void> {
  // Games have no cap here.
  const rules = without(rulesOf(values), 'maxRounds', 'atCap');
  const total = countDeals({ rules });
  // The games of a large deck with few ranks can be long.
  const areGamesBrief = rules.ranks * rules.suits + rules.jokers <= 20;
  await withCheckpoint(values.checkpoint, (checkpoint) =>
    longRun({
      kind: CENSUS,
      job: rules,
      total,
      values,
      checkpoint,
      work: { task: 'enumerate', options: { rules }, areGamesBrief },
      receive: (census) => census,
    }),
  );
}
