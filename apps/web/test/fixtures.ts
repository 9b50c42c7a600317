import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const fixture = (name) => readFileSync(join(process.cwd(), '../../compatibility/stored', name), 'utf8');

/** A file as a user would choose it. Its bytes come once `arrival` has settled. */
export const fileOf = (name, text, arrival) => ({
  name,
  size: text.length,
  arrayBuffer: async () => (await arrival, new TextEncoder().encode(text).buffer),
});
