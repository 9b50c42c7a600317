// Compiles assembly/ and embeds the module as text, so that users need no compiler and no extra file.
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';

const flags = ['-O3', '--enable', 'simd', '--runtime', 'stub', '--noAssert', '--use', 'abort='];
// The lowest addresses are kept for the tapes of assembly/slot.ts.
flags.push('--memoryBase', String(2 ** 17));

/** TypeScript's tools allow no decorator on a function, so the source has it as a comment. */
const readFile = (name) =>
  existsSync(name) ? readFileSync(name, 'utf8').replaceAll(/^\/\/ @inline$/gm, '@inline') : null;

let wasm;
const { error } = await asc.main(['assembly/index.ts', '--outFile', 'kernel.wasm', ...flags], {
  stderr: process.stderr,
  readFile,
  writeFile: (_name, contents) => void (wasm = contents),
});
if (error) throw error;

// Replaced in one step, since the CLI's build may be reading it.
const draft = 'src/batch/draft.generated.ts';
writeFileSync(
  draft,
  `// Built from assembly/ by scripts/build-kernel.js.\nexport const KERNEL_BASE64: string = '${Buffer.from(wasm).toString('base64')}';\n`,
);
renameSync(draft, 'src/batch/kernel.generated.ts');
