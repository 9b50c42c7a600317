// What is done with the selection, or with the whole board if there is none. This loads at its first use.
import type { Cell } from '@campus/match3-engine';
import { boardOf, type Mirror } from '../../draft/cells';
import { MAX_SIDE, sizeOf, type Draft } from '../../draft/draft';
import { resized } from '../../draft/resize';
import { copied, emptied, flipped, pasted, placeFor } from '../../draft/selection';
import { VERSION } from '../../library/format';
import { readDraft } from '../../library/read-draft';
import type { Editor } from '../editor.svelte';
import type { Brush } from '../tools/brush.svelte';

export interface Context {
  readonly editor: Editor;
  readonly brush: Brush;
  readonly onproblem: (problem: string) => void;
}

/** The system's clipboard takes a copy to another tab, as this and then the draft. */
const HEADING = `campus-cells ${VERSION}\n`;

/** A button may not read the system's clipboard without asking, so the last copy is kept here too. */
let lastCopy: Draft | null = null;

/** Adds a line at one side of the board, or removes one with a `step` of -1. */
export function resize(
  { brush }: Context,
  { isRow, isFirst }: { isRow: boolean; isFirst: boolean },
  step: number,
): void {
  const [down, right] = isRow ? [step, 0] : [0, step];
  brush.deselect();
  brush.edit((draft) => {
    const [rows, cols] = [sizeOf(draft).rows + down, sizeOf(draft).cols + right];
    if ([rows, cols].some((side) => side < 1 || side > MAX_SIDE)) return draft;
    return resized(draft, rows, cols, isFirst ? { row: -down, col: -right } : undefined);
  });
}

export function flip({ brush }: Context, mirror: Mirror): void {
  brush.edit((draft) => flipped(draft, mirror, brush.selection ?? boardOf(draft)));
}

export function copy({ editor: { draft }, brush }: Context): void {
  const block = brush.selection ?? boardOf(draft);
  lastCopy = copied(draft, block);
  brush.select(block);
  // Without it, the copy still serves this tab.
  navigator.clipboard?.writeText(HEADING + JSON.stringify(lastCopy)).catch(() => {});
}

export function erase({ brush }: Context): void {
  const { selection } = brush;
  if (selection) brush.edit((draft) => emptied(draft, selection));
}

export function cut(context: Context): void {
  copy(context);
  erase(context);
}

/** Takes a tool that lays the copy where the board is pressed. `text` is what the system's clipboard holds. */
export function paste({ editor, brush, onproblem }: Context, text = ''): void {
  const [, version, json] = /^campus-cells (\d+)\s+(.*)/s.exec(text) ?? [];
  try {
    if (json) lastCopy = readDraft(JSON.parse(json), Number(version));
  } catch {
    return onproblem('Nothing was pasted, since the copy has been altered. Copy the cells again.');
  }
  const cells = lastCopy;
  if (!cells) {
    return onproblem('Nothing has been copied in this tab. Press Copy first, or Ctrl+V for a copy from another tab.');
  }
  function apply(draft: Draft, cell: Cell): Draft {
    try {
      const next = pasted(draft, cells!, cell);
      brush.select(placeFor(draft, cells!, cell));
      return next;
    } catch (error) {
      onproblem(`Nothing was pasted. ${(error as Error).message}`);
      return draft;
    }
  }
  const { size } = placeFor(editor.draft, cells, { row: 0, col: 0 });
  const isCut = String(size) !== String(boardOf(cells).size);
  brush.deselect();
  brush.setTemporaryTool({
    ...{ name: 'Paste', picture: 'paste', takes: 'cell', isUnique: true, size },
    advice: `Press the top left of its ${size.join(' × ')} cells.${isCut ? ' The rest does not fit.' : ''}`,
    apply: (draft, input) => apply(draft, input.cells[0]!),
  });
}
