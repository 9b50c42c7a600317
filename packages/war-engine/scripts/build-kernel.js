// Compiles assembly/ and embeds the module as text, so that users need no compiler and no extra file.
import { existsSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import asc from 'assemblyscript/asc';
import { build } from 'tsup';

/** Node 20 cannot import TypeScript. */
async function importSource(path) {
  const outDir = mkdtempSync(join(tmpdir(), 'campus-kernel-'));
  try {
    const outExtension = () => ({ js: '.mjs' });
    await build({ entry: { source: path }, outDir, outExtension, format: 'esm', config: false, silent: true });
    return await import(pathToFileURL(join(outDir, 'source.mjs')));
  } finally {
    rmSync(outDir, { recursive: true });
  }
}

/** Replaces it in one step, since another build may be reading it. */
function writeGenerated(path, origin, code) {
  const draft = path.replace(/\w+\.generated/, 'draft.generated');
  writeFileSync(draft, `// Built from ${origin} by scripts/build-kernel.js.\n${code}\n`);
  renameSync(draft, path);
}

const kernelSource = readdirSync('assembly', { recursive: true })
  .filter((name) => name.endsWith('.ts'))
  .map((name) => readFileSync(join('assembly', name), 'utf8'))
  .join('');

function enumOf(name, values) {
  const members = values.map((value) => value.replace(/(?:^|-)(.)/g, (_, letter) => letter.toUpperCase()));
  // One value may be the case that is left when all the others have been tested for. A second would be played as that one.
  const unused = members.filter((member) => !new RegExp(`\\b${name}\\.${member}\\b`).test(kernelSource));
  if (unused.length > 1) {
    throw new Error(`assembly/ does not tell these values of ${name} apart: ${unused.join(', ')}.`);
  }
  return `export const enum ${name} { ${members.join(', ')} }`;
}

const { KERNEL_CONSTANTS, KERNEL_ENUMS } = await importSource('src/batch/kernel-codes.ts');
const codes = [
  ...Object.entries(KERNEL_ENUMS).map(([name, values]) => enumOf(name, values)),
  ...Object.entries(KERNEL_CONSTANTS).map(([name, value]) => `export const ${name} = ${value};`),
];
writeGenerated('assembly/codes.generated.ts', 'src/batch/kernel-codes.ts', codes.join('\n'));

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

const base64 = Buffer.from(wasm).toString('base64');
writeGenerated('src/batch/kernel.generated.ts', 'assembly/', `export const KERNEL_BASE64: string = '${base64}';`);
