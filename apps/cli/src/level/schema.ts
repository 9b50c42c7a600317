import levelSchema from '@campus/match3-engine/level.schema.json' with { type: 'json' };
import packSchema from '@campus/match3-engine/pack.schema.json' with { type: 'json' };
import { print } from '../output/print';

export const printSchema = ({ pack }: { readonly pack?: boolean }): Promise<void> =>
  print(`${JSON.stringify(pack ? packSchema : levelSchema, null, 2)}\n`);
