import { shown, type Path } from '@campus/input';
import { findNodeAtLocation, type Node } from 'jsonc-parser';
import { check, isBadInput } from '../failure';
import { lineAt, parseObject } from './json-file';
import { refuseLostBytes, type TextFile } from './read-file';

/** No format of ours has more than seven levels. */
const MAX_DEPTH = 32;

/** Hands a JSON file to a reader whose refusals have a `path`, and adds the mistake's line to them. */
export function parseDocument<Value>(file: TextFile, advice: string, read: (json: unknown) => Value): Value {
  const root = parseObject(file, advice);
  try {
    return read(valueOf(file, root));
  } catch (error) {
    if (!isBadInput(error) || !('path' in error)) throw error;
    return check.fail(`${lineAt(file, nearestTo(root, error.path as Path).offset)}: ${error.message}`);
  }
}

/** What is missing from the file has no node, so its parent stands for it. */
const nearestTo = (root: Node, path: Path): Node =>
  findNodeAtLocation(root, [...path]) ?? nearestTo(root, path.slice(0, -1));

function valueOf(file: TextFile, node: Node, depth = 0): unknown {
  const refuse = ({ offset }: Node, problem: string): never => check.fail(`${lineAt(file, offset)}: ${problem}`);
  if (depth > MAX_DEPTH) refuse(node, 'The JSON is nested too deeply.');
  if (node.type === 'string') refuseLostBytes(file, node.value as string);
  if (node.type === 'array') return node.children!.map((item) => valueOf(file, item, depth + 1));
  if (node.type !== 'object') return node.value;
  const entries = new Map<unknown, unknown>();
  for (const property of node.children!) {
    const [key, value] = property.children!.map((child) => valueOf(file, child, depth + 1));
    if (entries.has(key)) refuse(property, `${shown(key)} is set twice: keep one.`);
    entries.set(key, value);
  }
  return Object.fromEntries(entries);
}
