// The JSON files that people write. This is imported on demand, so that other commands start without its parser.
import { dirname, isAbsolute, join } from 'node:path';
import { shown, suggestion } from '@campus/input';
import { lineAt, parseDocument as parse, parseObject, type Locate } from '@campus/input/json-file';
import type { Node } from 'jsonc-parser';
import { check, from } from '../failure';
import { readFile, refuseLostBytes, type TextFile } from './read-file';
import { keyNamed, LIST, type OpenSettings, type Settings } from './settings';

/** A level, a pack or a stage. */
export const parseDocument = <Value>(
  file: TextFile,
  advice: string,
  read: (json: unknown, locate: Locate) => Value,
): Value => parse(check, { ...file, checkText: (text) => refuseLostBytes(file, text) }, advice, read);

/** The kinds of value that may be written as a list, and what a flag has between their items. */
const LIST_SEPARATORS: Readonly<Record<string, string>> = { cards: ' ', names: ';', lines: '\n', [LIST]: ',' };

/** The values of a parameter file, by their settings' keys. */
export function readParameterFile(
  path: string,
  settings: Settings,
  open?: OpenSettings,
  encoding?: string,
): Promise<Map<string, unknown>> {
  return readFile(path, { encoding }, (file) => parseParameters(file, dirname(path), settings, open));
}

export function parseParameters(
  file: TextFile,
  folder: string,
  settings: Settings,
  open?: OpenSettings,
): Map<string, unknown> {
  const keys = Object.keys(settings);
  const root = parseObject(check, file, 'A parameter file looks like {"maxRounds": 500, "pickup": "shuffled"}.');

  const values = new Map<string, unknown>();
  for (const property of root.children!) {
    const [keyNode, valueNode] = property.children as [Node, Node];
    const written = keyNode.value as string;
    from(lineAt(file, keyNode.offset), () => {
      const key =
        keyNamed(written, settings) ??
        open?.keyOf(written) ??
        check.fail(
          `Unknown key ${shown(written)}. ` +
            (valueNode.type === 'object'
              ? 'Keys are flat: move its keys to the top.'
              : suggestion(
                  written,
                  keys.filter((each) => !settings[each]!.isHidden),
                )),
        );
      if (values.has(key)) check.fail(`"${key}" is set twice: keep one.`);
      const setting = settings[key] ?? open!.setting;
      if (valueNode.type === 'boolean' && setting.placeholder) {
        check.fail(`${written} is not a switch, so it cannot be ${valueNode.value}. Give it a value, or leave it out.`);
      }
      let value = textOf(valueNode, file.text, written, LIST_SEPARATORS[setting.placeholder ?? '']);
      refuseLostBytes(file, value);
      // So that a parameter file and the files that it names can move together.
      if (setting.isPath?.(value) && !['', '-'].includes(value) && !isAbsolute(value)) {
        value = join(folder, value);
      }
      values.set(key, setting.parse(value, written));
    });
  }
  return values;
}

/** A value as a flag would give it. A number keeps its spelling, so that `1.000` and long seeds are not misread. */
function textOf(node: Node, source: string, key: string, separator?: string): string {
  if (node.type === 'string') return node.value as string;
  if (node.type === 'number' || node.type === 'boolean') return source.slice(node.offset, node.offset + node.length);
  if (node.type === 'array' && separator) {
    return (node.children ?? []).map((item) => textOf(item, source, key)).join(separator);
  }
  return check.fail(
    `${key} must be a number or text, not ${{ array: 'a list', null: 'null' }[node.type as string] ?? 'an object'}.`,
  );
}
