import { expect, test } from 'vitest';
import { json, stdoutOf } from './campus';

test('campus units prints nine units and their damage', async () => {
  expect(await stdoutOf('units')).toMatch(
    /2 atlantis fire +Coral Lancer +Magma Crab +80 +150 +90\n[^]*2 atlantis fire +43 +43 +116 /,
  );
  const { units } = await json('units');
  expect(units).toHaveLength(9);
  expect(units[1].damageTo['atlantis nature']).toBeCloseTo(115.6929, 4);
});
