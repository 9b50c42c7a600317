import type { Cell } from '@campus/match3-engine';
import { isSameCell, type Drag, type Hand } from '@campus/match3-view/board';
import { courseOf } from './course';
import type { Editor } from './editor.svelte';
import { lettersOf, toolsOf, type Tool } from './tools';

/** The hand that paints a draft. */
export class Brush implements Hand {
  /** The first cell of a portal. */
  picked = $state.raw<Cell | null>(null);
  #toolName = $state('Jelly, 1 layer');
  /** All of a stroke is one step to undo. */
  #stroke: { last: Cell } | null = null;
  readonly #editor: Editor;

  readonly #letters = $derived.by(() => lettersOf(this.#editor.draft).join(''));
  readonly #specials = $derived.by(() => this.#editor.draft.specials);
  readonly #pieces = $derived.by(() => this.#editor.draft.pieces);
  readonly #layers = $derived.by(() => this.#editor.draft.layers);
  readonly definitions = $derived({ specials: this.#specials, pieces: this.#pieces, layers: this.#layers });
  readonly groups = $derived(toolsOf(this.#letters, this.definitions));
  readonly course = $derived.by(() => courseOf(this.#editor.draft, this.#editor.review));
  /** A colour's tool goes when the colour does. */
  readonly tool: Tool = $derived.by(() => {
    const tools = Object.values(this.groups).flat();
    return tools.find(({ name }) => name === this.#toolName) ?? tools.find(({ name }) => name === 'Random gem')!;
  });

  constructor(editor: Editor) {
    this.#editor = editor;
  }

  take({ name }: Tool): void {
    this.#toolName = name;
    this.cancel();
  }

  choose(cell: Cell): void {
    if (isSameCell(this.picked, cell)) return this.cancel();
    this.drop();
    this.#touch(cell);
  }

  /** With Shift, the arrows paint as they go. */
  point(cell: Cell | null, from?: Cell): void {
    if (cell && from) this.drag({ from, over: cell });
    else this.drop();
  }

  drag({ from, over }: Pick<Drag, 'from' | 'over'>): void {
    const isNew = !this.#stroke;
    const stroke = (this.#stroke ??= { last: from });
    if (isNew) this.#touch(from);
    if (this.tool.advice) return;
    // A fast pointer skips cells.
    const { last } = stroke;
    const steps = Math.max(Math.abs(over.row - last.row), Math.abs(over.col - last.col));
    for (let step = 1; step <= steps; step++) {
      const along = (axis: keyof Cell): number => Math.round(last[axis] + ((over[axis] - last[axis]) * step) / steps);
      this.#touch({ row: along('row'), col: along('col') });
    }
    stroke.last = over;
  }

  drop(): void {
    this.#stroke = null;
  }

  cancel(): void {
    this.picked = this.#stroke = null;
  }

  #touch(cell: Cell): void {
    this.#editor.edit((draft) => {
      const isOnBoard = (each: Cell | null): boolean => Boolean(each && draft.tiles[each.row]?.[each.col]);
      if (!isOnBoard(cell)) return draft;
      const first = isOnBoard(this.picked) ? this.picked : null;
      const next = this.tool.apply(draft, { cell, first, course: () => this.course });
      this.picked = next ? null : cell;
      return next ?? draft;
    }, this.#stroke ?? undefined);
  }
}
