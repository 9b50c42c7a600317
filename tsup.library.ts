import type { Options } from 'tsup';

/** The build of every published library: ESM, CommonJS and declarations, with the private packages inlined. */
export const library: Options = {
  entry: ['src/index.ts'],
  format: ['esm', 'cjs'],
  target: 'es2022',
  platform: 'neutral',
  clean: true,
  noExternal: [/^@campus\//],
  dts: {
    compilerOptions: {
      ignoreDeprecations: '6.0',
      // Without these paths the declarations would import packages that are never published.
      paths: {
        '@campus/input': ['../input/src/index.ts'],
        '@campus/random': ['../random/src/index.ts'],
        '@campus/statistics': ['../statistics/src/index.ts'],
      },
    },
  },
};
