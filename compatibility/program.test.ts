import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

const OPTIONS = {
  strict: true,
  exactOptionalPropertyTypes: true,
  noUncheckedIndexedAccess: true,
  module: ts.ModuleKind.NodeNext,
  types: [],
  lib: ['lib.es2022.d.ts'],
  skipDefaultLibCheck: true,
};
const cwd = import.meta.dirname;

test('a strict program written for 1.0.0 compiles, and prints what it did', () => {
  const host = ts.createCompilerHost(OPTIONS);
  const program = ts.createProgram([join(cwd, 'program.mts')], OPTIONS, host);
  expect(ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), host)).toBe('');

  let input;
  program.emit(undefined, (_, text) => (input = text));
  const output = execFileSync(process.execPath, ['--input-type=module'], { input, cwd, encoding: 'utf8' });
  expect(output).toBe(readFileSync(join(cwd, 'program.txt'), 'utf8'));
});
