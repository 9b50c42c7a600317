import { builtinModules } from 'node:module';
import { posix } from 'node:path';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/test/**'];
const PUBLISHED = ['war-engine', 'match3-engine', 'unit-factory'];

const deepImports = [
  {
    regex: '^@campus/[^/]+/(?!(shape|json-file|(level|pack)\\.schema\\.json|board|art/.*)$)',
    message: "Import a package's entry point.",
  },
  { regex: '^(\\.\\./)+(packages|apps|[^./][^/]*/(src|dist))(/|$)', message: 'Import another package by its name.' },
];
const nodeImports = { regex: `^(node:|(${builtinModules.join('|')})$)`, message: 'A library runs anywhere.' };
const otherLibraries = {
  regex: `^@campus/(${[...PUBLISHED, 'battle'].join('|')})`,
  message: 'The published libraries do not depend on one another.',
};
const forbidImports = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });

/** `folders` go from the lowest layer up, and '' is `root` itself. Each imports only its own files and lower layers. */
const layers = (root, folders, ...restrictions) =>
  folders.map((folder, i) => {
    const paths = folders.slice(0, i + 1).map((lower) => posix.relative(folder, lower) || '.');
    const allowed = paths.map((path) => (path.startsWith('.') ? path : `./${path}`).replaceAll('.', '\\.'));
    return {
      files: [posix.join(root, folder, '*.ts')],
      ignores: TESTS,
      rules: forbidImports(...deepImports, nodeImports, ...restrictions, {
        regex: `^(?!(${allowed.join('|')})/[^/]+$)\\.`,
        message: `The layers of ${root} are, from the lowest: ${folders.filter(Boolean).join(', ')}.`,
      }),
    };
  });
const BATTLE_LAYERS = ['definition', 'state', 'board', 'rules', 'text', 'reading', ''];
const MATCH3_LAYERS = [
  'model',
  'field',
  'play',
  'game',
  'level/format',
  'level/compile',
  'level/rules',
  'level',
  'attempt',
  'pack',
  'bots',
  'playtest',
  'studio',
  'generate',
  '',
];

const hostGlobals = Object.keys({ ...globals.browser, ...globals.node });

export default defineConfig(
  globalIgnores(['**/dist', '**/.turbo', '**/*.generated.ts', 'docs/reference']),
  js.configs.recommended,
  { rules: { eqeqeq: 'error', curly: ['error', 'multi-line'], ...forbidImports(...deepImports) } },
  { files: ['**/*.{js,mjs}'], languageOptions: { globals: globals.node } },
  { files: ['**/*.{ts,mts}'], extends: [typescript.configs.recommended] },
  {
    files: ['{apps,packages}/*/src/**/*.ts'],
    ignores: TESTS,
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
  },
  {
    files: ['packages/*/src/**/*.ts'],
    ignores: [...TESTS, 'packages/match3-view/**'],
    rules: {
      ...forbidImports(...deepImports, nodeImports),
      'no-restricted-globals': [
        'error',
        ...[...hostGlobals, 'Date', 'Temporal', 'globalThis'].map((name) => ({
          name,
          message: 'A library uses no clock, global randomness, DOM or Node.',
        })),
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Take a seed.' }],
      'no-restricted-syntax': ['error', { selector: 'ImportExpression', message: 'A library imports statically.' }],
    },
  },
  {
    files: [`packages/{${PUBLISHED.join(',')}}/src/**/*.ts`],
    ignores: TESTS,
    rules: forbidImports(...deepImports, nodeImports, otherLibraries),
  },
  {
    files: ['packages/match3-view/src/**/*.ts'],
    ignores: TESTS,
    rules: forbidImports(...deepImports, nodeImports, {
      regex: '^(?!\\.|@campus/(match3-engine|input)$)',
      message: 'The view depends on the engine alone.',
    }),
  },
  ...layers('packages/battle/src/core', BATTLE_LAYERS),
  ...layers('packages/match3-engine/src', MATCH3_LAYERS, otherLibraries),
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    extends: [typescript.configs.recommended, svelte.configs.recommended],
    languageOptions: { globals: globals.browser, parserOptions: { parser: typescript.parser } },
  },
  {
    files: ['scripts/{campus,node-range,prepare,run,workspace}.js'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: "ChainExpression, LogicalExpression[operator='??'], AwaitExpression",
          message: 'Even Node 12 must parse this file, to be told that it is too old.',
        },
      ],
    },
  },
  { files: ['apps/web/scripts/*.js'], languageOptions: { globals: globals.browser } },
  { files: ['scripts/consumers/*'], languageOptions: { globals: { library: 'readonly' } } },
  // AssemblyScript has one kind of equality, and its 64-bit literals are exact.
  { files: ['**/assembly/**/*.ts'], rules: { eqeqeq: 'off', 'no-loss-of-precision': 'off' } },
);
