import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { transformSync, type Plugin } from 'esbuild';
import type { Options } from 'tsup';
import { library } from '../../tsup.library';

/** `import css from './some.css?inline'` gives the sheet as text, as in Vite. */
const inlineStyles: Plugin = {
  name: 'inline-styles',
  setup(build) {
    // Under a name that ends in `.css`, tsup would make a file of it.
    build.onResolve({ filter: /\.css\?inline$/ }, ({ path, resolveDir }) => ({
      path: relative('.', join(resolveDir, path)),
      namespace: 'styles',
    }));
    build.onLoad({ filter: /./, namespace: 'styles' }, ({ path }) => ({
      contents: transformSync(readFileSync(path.replace('?inline', ''), 'utf8'), { loader: 'css', minify: true }).code,
      loader: 'text',
    }));
  },
};

const ENGINE_SOURCE = '../match3-engine/src/index.ts';

const shared: Options = {
  ...library,
  platform: 'browser',
  loader: { '.svg': 'dataurl' },
  esbuildPlugins: [inlineStyles],
};

export default [
  {
    ...shared,
    entry: ['src/index.ts', 'src/board.ts'],
    noExternal: [/^@campus\/input/],
    clean: ['!standalone.js'],
    // Publishing builds all packages at once, so the engine's build may not be there.
    dts: { compilerOptions: { ignoreDeprecations: '6.0', paths: { '@campus/match3-engine': [ENGINE_SOURCE] } } },
  },
  {
    ...shared,
    entry: ['src/standalone.ts'],
    format: 'esm',
    dts: false,
    clean: false,
    // The engine's build is one module, of which a bundler keeps more than it needs.
    esbuildOptions: (options) => void (options.alias = { '@campus/match3-engine': ENGINE_SOURCE }),
    minify: 'terser',
    terserOptions: { module: true, compress: { passes: 2 } },
  },
] satisfies Options[];
