// An entry point of its own, for the apps: it has a dependency, which the published libraries must not get.
import { findNodeAtLocation, parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser';
import type { Checker, Path } from './checker';
import { shown } from './phrases';

/** No format of ours has more than seven levels. */
const MAX_DEPTH = 32;

export interface JsonFile {
  readonly name: string;
  /** With `\n` line ends. */
  readonly text: string;
  /** May refuse a key or a text value. */
  readonly checkText?: (text: string) => void;
}

/** `rules.json, line 3` */
export const lineAt = ({ name, text }: JsonFile, offset: number): string =>
  `${name}, line ${text.slice(0, offset).split('\n').length}`;

/** Without comments with `#`, and a spreadsheet's empty rows. Blanks of the same length keep every offset true. */
export const withoutStrayLines = (text: string): string =>
  text.replace(/^[ \t]*#.*|^(?![ \t]*,[ \t]*$)[ \t,;]+$/gm, (line) => ' '.repeat(line.length));

/** The one object of a JSON file as people write it, with comments and trailing commas. `advice` ends any refusal. */
export function parseObject(check: Checker, file: JsonFile, advice: string): Node {
  const refuse = (offset: number, problem: string): never =>
    check.fail(`${lineAt(file, offset)}: ${problem}. ${advice}`);
  const json = withoutStrayLines(file.text);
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

/** A reader's refusal, with the line of its `path` before it. */
export type Locate = (error: { readonly message: string; readonly path: Path }) => string;

/** Hands a JSON file to a reader whose refusals have a `path`, and adds the mistake's line to them. */
export function parseDocument<Value>(
  check: Checker,
  file: JsonFile,
  advice: string,
  read: (json: unknown, locate: Locate) => Value,
): Value {
  const root = parseObject(check, file, advice);
  const locate: Locate = ({ message, path }) => `${lineAt(file, nearestTo(root, path).offset)}: ${message}`;
  try {
    return read(valueOf(check, file, root), locate);
  } catch (error) {
    if (!(error instanceof Error && 'path' in error)) throw error;
    return check.fail(locate({ message: error.message, path: error.path as Path }));
  }
}

/** What is missing from the file has no node, so its parent stands for it. */
const nearestTo = (root: Node, path: Path): Node =>
  findNodeAtLocation(root, [...path]) ?? nearestTo(root, path.slice(0, -1));

function valueOf(check: Checker, file: JsonFile, node: Node, depth = 0): unknown {
  const refuse = ({ offset }: Node, problem: string): never => check.fail(`${lineAt(file, offset)}: ${problem}`);
  if (depth > MAX_DEPTH) refuse(node, 'The JSON is nested too deeply.');
  if (node.type === 'string') file.checkText?.(node.value as string);
  if (node.type === 'array') return node.children!.map((item) => valueOf(check, file, item, depth + 1));
  if (node.type !== 'object') return node.value;
  const entries = new Map<unknown, unknown>();
  for (const property of node.children!) {
    const [key, value] = property.children!.map((child) => valueOf(check, file, child, depth + 1));
    if (entries.has(key)) refuse(property, `${shown(key)} is set twice: keep one.`);
    entries.set(key, value);
  }
  return Object.fromEntries(entries);
}
