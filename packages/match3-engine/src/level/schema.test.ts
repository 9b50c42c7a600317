import { expect, test } from 'vitest';
import { levelShape } from './level-file';

test('the published schema is the one that the reader gives', async () => {
  const schema = {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'A match-3 level',
    ...levelShape().schema,
  };
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot('../../level.schema.json');
});
