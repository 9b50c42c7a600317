import { defineConfig } from 'tsup';

export default defineConfig({
  entry: { main: 'src/main.ts', worker: 'src/batch/worker.ts' },
  format: 'esm',
  target: 'node20',
  clean: true,
  noExternal: [/^@campus\//],
});
