import { expect, test } from 'vitest';
import { packShape } from './pack';

test('the published schema is the one that the reader gives', async () => {
  const schema = {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'A pack of match-3 levels',
    ...packShape().schema,
  };
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot('../../pack.schema.json');
});
