import { expect, test } from 'vitest';
import { levelShape } from './level/format/level-shape';
import { packShape } from './pack/pack';

test.each([
  ['level', 'A match-3 level', levelShape],
  ['pack', 'A pack of match-3 levels', packShape],
])('the published schema of a %s is the one that its reader gives', async (name, title, shapeOf) => {
  const schema = { $schema: 'http://json-schema.org/draft-07/schema#', title, ...shapeOf().schema };
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot(`../${name}.schema.json`);
});
