import { dirname, isAbsolute, join } from 'node:path';
import { shown, suggestion } from '@campus/input';
import { parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser';
import { check, from } from '../failure';
import { readFile, refuseLostBytes, type TextFile } from './read-file';
import { squash, type Settings } from './setting';

/** The values of a parameter file, by their settings' keys. */
export function readParameterFile(path: string, settings: Settings, encoding?: string): Promise<Map<string, unknown>> {
  return readFile(path, { encoding }, (file) => parseParameters(file, dirname(path), settings));
}

export function parseParameters(file: TextFile, folder: string, settings: Settings): Map<string, unknown> {
  const { name, text } = file;
  const keys = Object.keys(settings);
  const place = (offset: number): string => `${name}, line ${text.slice(0, offset).split('\n').length}`;

  const values = new Map<string, unknown>();
  for (const property of parseObject(text, place)) {
    const [keyNode, valueNode] = property.children as [Node, Node];
    const written = keyNode.value as string;
    from(place(keyNode.offset), () => {
      const key =
        keys.find((each) => squash(each) === squash(written)) ??
        check.fail(
          `Unknown key ${shown(written)}. ` +
            (valueNode.type === 'object' ? 'Keys are flat: move its keys to the top.' : suggestion(written, keys)),
        );
      if (values.has(key)) check.fail(`"${key}" is set twice: keep one.`);
      const setting = settings[key]!;
      if (valueNode.type === 'boolean' && setting.placeholder) {
        check.fail(`${written} is not a switch, so it cannot be ${valueNode.value}. Give it a value, or leave it out.`);
      }
      let value = textOf(valueNode, text, written, setting.placeholder === 'cards');
      refuseLostBytes(file, value);
      // So that a parameter file and the files that it names can move together.
      if (setting.placeholder === 'file' && !['', '-'].includes(value) && !isAbsolute(value)) {
        value = join(folder, value);
      }
      values.set(key, setting.parse(value, written));
    });
  }
  return values;
}

function parseObject(text: string, place: (offset: number) => string): Node[] {
  // Comments with `#`, and a spreadsheet's empty rows. Blanks of the same length keep every offset true.
  const json = text.replace(/^[ \t]*#.*|^(?![ \t]*,[ \t]*$)[ \t,;]+$/gm, (line) => ' '.repeat(line.length));
  const errors: ParseError[] = [];
  let root: Node | undefined;
  try {
    root = parseTree(json, errors, { allowTrailingComma: true });
  } catch {
    check.fail(`${place(0)}: The JSON is nested too deeply. Keys are flat, as in {"maxRounds": 500}.`);
  }
  const [error] = errors;
  if (error) {
    const problem = printParseErrorCode(error.error)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase();
    const near = text.slice(error.offset).split('\n', 1)[0];
    check.fail(
      `${place(error.offset)}: Broken JSON (${problem}) at ${near ? shown(near) : 'the end'}. ` +
        'A parameter file looks like {"maxRounds": 500, "pickup": "shuffled"}.',
    );
  }
  if (root?.type !== 'object') {
    check.fail(`${place(0)}: A parameter file holds one object, such as {"maxRounds": 500}.`);
  }
  return root.children ?? [];
}

/** A value as a flag would give it. A number keeps its spelling, so that `1.000` and long seeds are not misread. */
function textOf(node: Node, source: string, key: string, mayBeList: boolean): string {
  if (node.type === 'string') return node.value as string;
  if (node.type === 'number' || node.type === 'boolean') return source.slice(node.offset, node.offset + node.length);
  if (node.type === 'array' && mayBeList) {
    return (node.children ?? []).map((item) => textOf(item, source, key, false)).join(' ');
  }
  return check.fail(
    `${key} must be a number or text, not ${{ array: 'a list', null: 'null' }[node.type as string] ?? 'an object'}.`,
  );
}
