import { shown } from '@campus/input';
import { parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser';
import { check } from '../failure';
import type { TextFile } from './read-file';

/** `rules.json, line 3` */
export const lineAt = ({ name, text }: TextFile, offset: number): string =>
  `${name}, line ${text.slice(0, offset).split('\n').length}`;

/** The one object of a JSON file as people write it, with comments and trailing commas. `advice` ends any refusal. */
export function parseObject(file: TextFile, advice: string): Node {
  const refuse = (offset: number, problem: string): never =>
    check.fail(`${lineAt(file, offset)}: ${problem}. ${advice}`);
  // Comments with `#`, and a spreadsheet's empty rows. Blanks of the same length keep every offset true.
  const json = file.text.replace(/^[ \t]*#.*|^(?![ \t]*,[ \t]*$)[ \t,;]+$/gm, (line) => ' '.repeat(line.length));
  const errors: ParseError[] = [];
  let root: Node | undefined;
  try {
    root = parseTree(json, errors, { allowTrailingComma: true });
  } catch {
    refuse(0, 'The JSON is nested too deeply');
  }
  const [error] = errors;
  if (error) {
    const problem = printParseErrorCode(error.error)
      .replace(/\B[A-Z]/g, ' $&')
      .toLowerCase();
    const near = file.text.slice(error.offset).split('\n', 1)[0];
    refuse(error.offset, `Broken JSON (${problem}) at ${near ? shown(near) : 'the end'}`);
  }
  return root?.type === 'object' ? root : refuse(0, 'Such a file holds one object');
}
