import { builtinModules } from 'node:module';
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

/** The folders of the battle's core, and last its top. Each imports only those before it, so none knows a stage or a mode. */
const CORE_LAYERS = ['definition/', 'state/', 'board/', 'rules/', 'text/', 'reading/', ''];
const coreLayers = CORE_LAYERS.map((layer, i) => ({
  files: [`packages/battle/src/core/${layer}*.ts`],
  ignores: TESTS,
  rules: forbidImports(...deepImports, nodeImports, {
    regex: `^\\.\\./(?!(${CORE_LAYERS.slice(0, i).join('|')})(?<=\\w/))`,
    message: `The core's layers are, from the lowest: ${CORE_LAYERS.join(' ').trim()}.`,
  }),
}));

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
  ...coreLayers,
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
