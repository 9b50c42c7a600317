// Writes JSON for people, and changes a JSON file that they wrote. All that is not changed stays, comments included.
import type { Path } from '@campus/input';
import { parseObject, withoutStrayLines } from '@campus/input/json-file';
import { createScanner, findNodeAtLocation, stripComments, type Node } from 'jsonc-parser';
import { check } from '../failure';

const LINE_WIDTH = 100;
const STEP = '  ';
/** A list of so many texts is a picture, with a row a line. */
const PICTURE_ROWS = 5;

const indented = (text: string, by: string): string => text.replace(/\n(?!\n|$)/g, `\n${by}`);

/** What is short stands on one line. */
export function jsonText(value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const items = isList
    ? value.map(jsonText)
    : Object.entries(value).map(([key, each]) => `${JSON.stringify(key)}: ${jsonText(each)}`);
  if (items.length === 0) return JSON.stringify(value);
  const line = isList ? `[${items.join(', ')}]` : `{ ${items.join(', ')} }`;
  const isPicture = isList && value.length >= PICTURE_ROWS && value.every((each) => typeof each === 'string');
  if (line.length <= LINE_WIDTH && !line.includes('\n') && !isPicture) return line;
  return `${isList ? '[' : '{'}${indented(`\n${items.join(',\n')}`, STEP)}\n${isList ? ']' : '}'}`;
}

const rootOf = (text: string): Node => parseObject(check, { name: 'The JSON', text }, '');
const nodeAt = (text: string, path: Path): Node | undefined => findNodeAtLocation(rootOf(text), [...path]);
const endOf = ({ offset, length }: Node): number => offset + length;
const spliced = (text: string, from: number, to: number, part = ''): string =>
  text.slice(0, from) + part + text.slice(to);
const indentAt = (text: string, offset: number): string =>
  /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset) + 1, offset))![0];

/** Where the next comma or bracket is. */
function tokenAfter(text: string, node: Node): number {
  const scanner = createScanner(withoutStrayLines(text), true);
  scanner.setPosition(endOf(node));
  scanner.scan();
  return scanner.getTokenOffset();
}

/** Adds items, or keys with their values, at the end of the list or the object. They are given as text. */
export function withItems(text: string, path: Path, items: readonly string[]): string {
  if (items.length === 0) return text;
  const holder = nodeAt(text, path)!;
  const last = holder.children!.at(-1);
  const close = endOf(holder) - 1;
  const end = text.slice(0, close).trimEnd().length;
  const hasComma = last !== undefined && text[tokenAfter(text, last)] === ',';
  const [outer, isAlone] = [indentAt(text, holder.offset), text.slice(end, close).includes('\n')];
  let added: string;
  if (isAlone || (!last && items.join().length > LINE_WIDTH / 2)) {
    const indent =
      last && text.slice(holder.offset, last.offset).includes('\n') ? indentAt(text, last.offset) : outer + STEP;
    added = `${indented(`\n${items.join(',\n')}`, indent)}${hasComma ? ',' : ''}${isAlone ? '' : `\n${outer}`}`;
  } else {
    const space = holder.type === 'object' ? ' ' : '';
    added = `${last ? ' ' : space}${indented(items.join(', '), outer)}${!last && end === close ? space : ''}`;
  }
  const longer = spliced(text, end, end, added);
  return last && !hasComma ? spliced(longer, endOf(last), endOf(last), ',') : longer;
}

/** Sets a value, and makes the objects that are missing on its path. */
export function withValue(text: string, path: Path, value: unknown): string {
  const node = nodeAt(text, path);
  if (Array.isArray(value) && node?.children?.length === value.length) {
    return value.reduce<string>((changed, item, i) => withValue(changed, [...path, i], item), text);
  }
  if (node) return spliced(text, node.offset, endOf(node), indented(jsonText(value), indentAt(text, node.offset)));
  const [parent, key] = [path.slice(0, -1), path.at(-1)!];
  if (!nodeAt(text, parent)) return withValue(text, parent, { [key]: value });
  return withItems(text, parent, [`${JSON.stringify(key)}: ${jsonText(value)}`]);
}

/** A value or an item, with its key if it has one, and the comments up to the next comma or bracket. */
function spanOf(text: string, path: Path): { item: Node; to: number } {
  const node = nodeAt(text, path)!;
  return {
    item: node.parent!.type === 'property' ? node.parent! : node,
    to: text.slice(0, tokenAfter(text, node)).trimEnd().length,
  };
}

export function hasComments(text: string, path: Path): boolean {
  const { item, to } = spanOf(text, path);
  const part = text.slice(item.offset, to);
  return stripComments(withoutStrayLines(part)) !== part;
}

export function without(text: string, path: Path): string {
  const { item, to } = spanOf(text, path);
  const next = tokenAfter(text, item);
  const hasComma = text[next] === ',';
  const end = hasComma ? next + 1 : to;
  const start = text.slice(0, item.offset).trimEnd().length;
  // What follows on its line must not join the line before, which may end in a comment.
  const keepsLine = text.slice(start, item.offset).includes('\n') && !/^[ \t]*\n/.test(text.slice(end));
  const shorter = spliced(text, keepsLine ? item.offset : start, end);
  const siblings = item.parent!.children!;
  const before = siblings[siblings.indexOf(item) - 1];
  if (hasComma || !before) return shorter;
  const comma = tokenAfter(text, before);
  return spliced(shorter, comma, comma + 1);
}

/** The value of a key as a file of its own, with the comments around it. */
export function fileAt(text: string, path: Path): string {
  const { item, to } = spanOf(text, path);
  const indent = indentAt(text, item.offset);
  return `${text
    .slice(item.colonOffset! + 1, to)
    .trim()
    .replaceAll(`\n${indent}`, '\n')}\n`;
}

/** A key whose value is a whole file, for `withItems`. It is the reverse of `fileAt`. */
export function keyWithFile(key: string, file: string): string {
  const text = file.trim();
  const root = rootOf(text);
  // A comment must have its line to itself.
  return `${JSON.stringify(key)}:${root.offset > 0 ? '\n' : ' '}${text}${endOf(root) < text.length ? '\n' : ''}`;
}

/** Changes each object of a list as a text of its own, so that a long file is read only once. */
export function withEachItem(text: string, path: Path, change: (item: string, index: number) => string): string {
  let [changed, done] = ['', 0];
  nodeAt(text, path)!.children!.forEach((node, index) => {
    const indent = indentAt(text, node.offset);
    changed +=
      text.slice(done, node.offset) + change(indent + text.slice(node.offset, endOf(node)), index).slice(indent.length);
    done = endOf(node);
  });
  return changed + text.slice(done);
}
