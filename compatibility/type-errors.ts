import { fileURLToPath } from 'node:url';
import ts from 'typescript';

const OPTIONS = { strict: true, module: ts.ModuleKind.NodeNext, types: [], lib: ['lib.es2022.d.ts'], noEmit: true };
const FILE = fileURLToPath(new URL('program.mts', import.meta.url));

/** What the compiler says of a strict program that imports the built libraries: the first line of each error. */
export function errorsOf(program) {
  const host = ts.createCompilerHost(OPTIONS);
  const getSourceFile = (name, version) =>
    name.endsWith('program.mts') ? ts.createSourceFile(name, program, version) : host.getSourceFile(name, version);
  const errors = ts.getPreEmitDiagnostics(ts.createProgram([FILE], OPTIONS, { ...host, getSourceFile }));
  return errors.map(({ messageText }) => messageText.messageText ?? messageText);
}
