// Reads a stage file as the CLI does, with comments and trailing commas.
import { readStage, type Stage } from '@campus/battle';
import { parseDocument } from '@campus/input/json-file';
import { check } from '../../storage/store.svelte';
import { readFile } from '../../ui/files';

const MAX_MEGABYTES = 1;
const ADVICE = 'A stage is a JSON file with a format, a name and waves.';

/** The app's other files, and where they belong. */
const ELSEWHERE = new Map<unknown, string>([
  ['campus-level', 'is a level. Open it with Import, in the Workshop.'],
  ['campus-pack', 'is a pack of levels. Open it with Import, in the Workshop.'],
  ['campus-backup', 'is a backup. Open it with Restore, on the home screen.'],
]);

const parseStage = (name: string, text: string): Stage =>
  parseDocument(check, { name, text: text.replace(/\r\n?/g, '\n') }, ADVICE, (json) => {
    const { format, tiles } = json as { format?: { name?: unknown } | null; tiles?: unknown };
    // A level need not name its format.
    const other = ELSEWHERE.get(format === undefined && tiles ? 'campus-level' : format?.name);
    return other ? check.fail(`${name} ${other}`) : readStage(json);
  });

/** Throws, with all that the user is to be told, unless they are one file that holds a stage. */
export async function readFiles([file, ...more]: readonly File[]): Promise<Stage> {
  if (!file || more.length > 0) return check.fail('Open one stage file at a time.');
  const text = await readFile(file, MAX_MEGABYTES).catch(({ message }: Error) =>
    check.fail(`${file.name}: ${message}`),
  );
  return parseStage(file.name, text);
}
