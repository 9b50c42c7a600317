import { defineConfig } from 'tsup';
import { constantFunctions } from '../../tsup.constant-functions';

const LIBRARIES = ['war-engine', 'match3-engine', 'unit-factory'];

export default defineConfig({
  entry: { main: 'src/main.ts', worker: 'src/batch/worker.ts' },
  format: 'esm',
  target: 'node20',
  clean: true,
  // Writes the engines' constants into the loops that use them.
  minifySyntax: true,
  plugins: [constantFunctions],
  noExternal: [/^@campus\//],
  esbuildOptions(options) {
    // From their source, since publishing packs all packages at once and each rebuilds its own dist.
    options.alias = {
      ...Object.fromEntries(LIBRARIES.map((name) => [`@campus/${name}`, `../../packages/${name}/src/index.ts`])),
      '@campus/match3-engine/level.schema.json': '../../packages/match3-engine/level.schema.json',
      '@campus/match3-engine/pack.schema.json': '../../packages/match3-engine/pack.schema.json',
    };
  },
});
