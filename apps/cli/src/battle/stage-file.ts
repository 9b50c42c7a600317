import { BattleError, readStage, type Stage } from '@campus/battle';
import { shown, type Path } from '@campus/input';
import { findNodeAtLocation, type Node } from 'jsonc-parser';
import { check } from '../failure';
import { lineAt, parseObject } from '../input/json-file';
import { refuseLostBytes, type TextFile } from '../input/read-file';

/** A stage has six levels. */
const MAX_DEPTH = 32;

/** A refusal names the line of the mistake, and its path. */
export function parseStageFile(file: TextFile): Stage {
  const root = parseObject(file, 'To start from a stage of ours, run: campus battle stage atlantis-1');
  try {
    return readStage(valueOf(file, root));
  } catch (error) {
    if (!(error instanceof BattleError)) throw error;
    return check.fail(`${lineAt(file, nearestTo(root, error.path).offset)}: ${error.message}`);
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
