import type { Cell } from '@campus/match3-engine';
import { isSameCell, type Drag, type InputHandler } from '@campus/match3-view/board';
import {
  among,
  blockAround,
  boardOf,
  cellsOf,
  grownOver,
  isOnBoard,
  joinedWithReflections,
  movedOntoBoard,
  reflected,
  type Block,
  type Mirror,
} from '../../draft/cells';
import { shownPathsOf } from '../../draft/display';
import { nameFrom, type Draft } from '../../draft/draft';
import { regionAt } from '../../draft/drawing';
import { sideEffectsText } from '../../draft/side-effects';
import { blocksOf, lettersOf } from '../../draft/signs';
import type { Editor } from '../editor.svelte';
import { mechanicTools } from './mechanic-tools';
import { paintingTools, type Tool } from './tools';

/** `size` is that of what it lays. */
type TemporaryTool = Tool & { size?: readonly number[] };

const SELECT: Tool = {
  name: 'Select',
  picture: 'select',
  takes: 'area',
  advice: 'Drag from corner to corner. Then copy, cut, flip or fill.',
  apply: (draft) => draft,
};

const NEXT_STEPS = {
  pair: 'Now press the second cell.',
  area: 'Now press the opposite corner.',
  line: 'Press its next cell, or the last again to end it.',
};

/** The cells after one up to another, since a fast pointer skips some. A belt's steps are never diagonal. */
function between(from: Cell, to: Cell, isSquare: boolean): Cell[] {
  const [down, right] = [to.row - from.row, to.col - from.col];
  const steps = Math.max(Math.abs(down), Math.abs(right));
  const at = (step: number): Cell => ({
    row: Math.round(from.row + (down * step) / steps),
    col: Math.round(from.col + (right * step) / steps),
  });
  return Array.from({ length: steps }, (_, i) => {
    const [last, next] = [at(i), at(i + 1)];
    return isSquare && last.row !== next.row && last.col !== next.col ? [{ ...last, col: next.col }, next] : [next];
  }).flat();
}

/** The input handler that draws on a draft. */
export class Brush implements InputHandler {
  /** Whether a press paints all like cells around it, or all of the selection. */
  isFilling = $state(false);
  /** In which ways every stroke is repeated. */
  mirror = $state.raw<Mirror>({ rows: false, cols: false });
  /** What is typed for the tool in hand. */
  setting = $state('');
  /** The cells so far, for a tool that takes several. */
  pendingCells = $state.raw<readonly Cell[]>([]);
  #pointedAt = $state.raw<Cell | null>(null);
  #selection = $state.raw<Block | null>(null);
  #toolName = $state('Jelly, 1 layer');
  /** One that is in no group. It stands in for the palette's until it is put down. */
  #temporaryTool = $state.raw<TemporaryTool | null>(null);
  /** All of a stroke is one step to undo. */
  #stroke: { last: Cell; before: Draft; isOver?: boolean; hasChanged?: boolean } | null = null;
  #lastMessage = $state.raw<{ text: string; draft: Draft } | null>(null);
  readonly #editor: Editor;

  readonly #letters = $derived.by(() => lettersOf(this.#editor.draft).join(''));
  readonly #specials = $derived.by(() => this.#editor.draft.specials);
  readonly #pieces = $derived.by(() => this.#editor.draft.pieces);
  readonly #layers = $derived.by(() => this.#editor.draft.layers);
  readonly #dropCount = $derived.by(() => this.#editor.draft.drops.length);
  readonly definitions = $derived({ specials: this.#specials, pieces: this.#pieces, layers: this.#layers });
  readonly groups = $derived(
    Object.entries({ ...paintingTools(this.#letters, this.definitions), ...mechanicTools(this.#dropCount) }).filter(
      ([, tools]) => tools.length > 0,
    ),
  );
  readonly pathInfo = $derived.by(() => shownPathsOf(this.#editor.draft, this.#editor.review));
  /** A colour's tool goes when the colour does. */
  readonly tool: Tool = $derived.by(() => {
    const tools = this.groups.flatMap(([, each]) => each);
    const named = (wanted: string) => tools.find(({ name }) => name === wanted);
    return this.#temporaryTool ?? named(this.#toolName) ?? named('Random gem')!;
  });
  /** It never cuts a larger piece or a buried thing, and goes if the board no longer holds it. */
  readonly selection: Block | null = $derived.by(() => {
    const [{ draft }, block] = [this.#editor, this.#selection];
    const fits = block && cellsOf(block).every((cell) => isOnBoard(draft, cell));
    return fits ? grownOver(block, [...blocksOf(draft), ...draft.buried]) : null;
  });

  constructor(editor: Editor) {
    this.#editor = editor;
  }

  get picked(): Cell | null {
    return this.pendingCells[0] ?? null;
  }

  get isSelecting(): boolean {
    return this.tool === SELECT;
  }

  /** The cells that the next press, or the end of the drag, would take. */
  get outline(): Block | null {
    const [size, cell] = [this.#temporaryTool?.size, this.#pointedAt];
    if (size) return cell && movedOntoBoard(this.#editor.draft, { ...cell, size });
    return this.tool.takes === 'area' && this.picked
      ? blockAround([this.picked, cell ?? this.pendingCells.at(-1)!])
      : null;
  }

  get advice(): string {
    const { takes, advice } = this.tool;
    if (this.picked && takes && takes !== 'cell' && !this.#stroke) return NEXT_STEPS[takes];
    if (!this.isFilling || takes) return advice ?? 'Press or drag.';
    return this.selection ? 'Press the selection to fill it.' : 'Press a cell to fill all like it around it.';
  }

  /** Why what is typed for the tool is refused. */
  get settingError(): string | undefined {
    const [{ setting }, value] = [this.tool, nameFrom(this.setting)];
    return value && !setting?.pattern.test(value) ? setting?.rule : undefined;
  }

  /** Why the last stroke did nothing, or what else the last change did. It lasts until the next stroke, change or tool. */
  get message(): string {
    return this.settingError ?? (this.#lastMessage?.draft === this.#editor.draft ? this.#lastMessage.text : '');
  }

  /** Changes the draft as the editor does, and tells the side effects of all of the stroke, if it is part of one. */
  edit(change: (draft: Draft) => Draft, stroke?: { before: Draft }): void {
    let before = stroke?.before;
    this.#editor.edit((draft) => ((before ??= draft), change(draft)), stroke);
    this.#showMessage(sideEffectsText(before!, this.#editor.draft));
  }

  setTool({ name }: Pick<Tool, 'name'>): void {
    this.#toolName = name;
    this.setting = '';
    this.setTemporaryTool(null);
  }

  /** Null goes back to the palette's tool. */
  setTemporaryTool(tool: TemporaryTool | null): void {
    this.#temporaryTool = tool;
    this.#lastMessage = null;
    this.cancel();
  }

  /** Takes the tool that selects. */
  select(block: Block | null): void {
    this.setTemporaryTool(SELECT);
    this.#selection = block;
  }

  deselect(): void {
    this.setTemporaryTool(null);
    this.#selection = null;
  }

  choose(cell: Cell): void {
    const { takes } = this.tool;
    this.#stroke = null;
    if (!takes) return this.#paint(cell);
    if (!this.picked) {
      if (this.#remove(cell)) return;
      return takes === 'cell' ? this.#apply([cell]) : this.#extend(cell);
    }
    const isEnd = takes !== 'line' || among(this.pendingCells)(cell);
    if (takes !== 'line' || !isEnd) this.#extend(cell);
    if (isEnd) this.#finish();
  }

  /** With Shift, the arrows drag. Only a stroke of paint ends when they stop: any other waits for Enter. */
  point(cell: Cell | null, from?: Cell): void {
    this.#pointedAt = cell;
    if (cell && from) {
      if (this.picked) this.#stroke = { last: from, before: this.#editor.draft };
      this.drag({ from, over: cell });
      if (this.picked) this.#stroke = null;
      return;
    }
    this.#stroke = null;
    if (this.isSelecting && this.pendingCells.length > 1) this.pendingCells = [];
  }

  drag({ from, over }: Pick<Drag, 'from' | 'over'>): void {
    const { takes } = this.tool;
    const { draft } = this.#editor;
    if (!this.#stroke) {
      // To some tools, a drag is a press that has slipped.
      const isOver = takes === 'cell' || (!takes && this.isFilling);
      if (isOver) this.choose(from);
      this.#stroke = { last: from, before: draft, isOver };
      this.pendingCells = [];
      if (!isOver && takes) this.#extend(from);
      else if (!isOver) this.#paint(from);
    }
    if (this.#stroke.isOver) return;
    const cells = between(this.#stroke.last, over, takes === 'line').filter((cell) => isOnBoard(draft, cell));
    this.#stroke.last = over;
    if (!takes) return this.#apply(cells);
    for (const cell of cells) this.#extend(cell);
    this.#pointedAt = null;
  }

  drop(): void {
    if (this.picked) this.#finish();
    this.#stroke = null;
  }

  cancel(): void {
    this.pendingCells = [];
    this.#stroke = null;
  }

  #showMessage(text: string): void {
    this.#lastMessage = { text, draft: this.#editor.draft };
  }

  #paint(cell: Cell): void {
    const { selection, tool, isFilling } = this;
    if (isFilling && selection && among(cellsOf(selection))(cell)) return this.#apply(cellsOf(selection));
    this.#selection = null;
    this.#apply(isFilling ? regionAt(this.#editor.draft, tool.layer ?? 'tiles', cell) : [cell]);
  }

  /** A line that comes back by one cell gets shorter. */
  #extend(cell: Cell): void {
    const { pendingCells } = this;
    this.#lastMessage = null;
    if (this.tool.takes !== 'line') this.pendingCells = [...pendingCells.slice(0, 1), cell];
    else if (isSameCell(pendingCells.at(-2), cell)) this.pendingCells = pendingCells.slice(0, -1);
    else if (!among(pendingCells)(cell)) this.pendingCells = [...pendingCells, cell];
    if (this.isSelecting) this.#selection = blockAround(this.pendingCells);
  }

  #finish(): void {
    const { pendingCells } = this;
    this.pendingCells = [];
    if (this.tool.takes === 'area') {
      this.#apply(cellsOf(joinedWithReflections(blockAround(pendingCells), this.mirror, boardOf(this.#editor.draft))));
    } else if (!isSameCell(pendingCells[0], pendingCells.at(-1)!)) this.#apply(pendingCells);
  }

  /** Changes the draft once for each reflection. The stroke itself comes last, so it wins where they overlap. */
  #reflect(cells: readonly Cell[], change: (draft: Draft, cells: Cell[], mirror: Mirror) => Draft): void {
    const choices = (isOn: boolean): boolean[] => (isOn && !this.tool.isUnique ? [true, false] : [false]);
    const mirrors = choices(this.mirror.rows).flatMap((rows) =>
      choices(this.mirror.cols).map((cols) => ({ rows, cols })),
    );
    const stroke: { hasChanged?: boolean } = this.#stroke ?? {};
    this.edit((draft) => {
      // Undo or another tab may have made the board smaller.
      if (cells.length === 0 || !cells.every((cell) => isOnBoard(draft, cell))) return draft;
      const cellsIn = (mirror: Mirror): Cell[] => cells.map((cell) => reflected(cell, mirror, boardOf(draft)));
      const changed = mirrors.reduce((next, mirror) => change(next, cellsIn(mirror), mirror), draft);
      stroke.hasChanged ||= changed !== draft;
      return changed;
    }, this.#stroke ?? undefined);
    if (!stroke.hasChanged) this.#showMessage(this.tool.refusal ?? '');
  }

  #apply(cells: readonly Cell[]): void {
    if (this.settingError) return;
    const [{ apply }, setting] = [this.tool, nameFrom(this.setting)];
    this.#reflect(cells, (draft, each, mirror) => apply(draft, { cells: each, mirror, setting }));
  }

  /** False if the tool has nothing to remove there. */
  #remove(cell: Cell): boolean {
    const { remove } = this.tool;
    if (!remove?.(this.#editor.draft, cell)) return false;
    this.#reflect([cell], (draft, [each]) => remove(draft, each!) ?? draft);
    return true;
  }
}
