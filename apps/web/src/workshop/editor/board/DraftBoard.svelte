<!-- The draft's board, with its mistakes. -->
<script lang="ts">
  import type { Cell } from '@campus/match3-engine';
  import { isSameCell } from '@campus/match3-view/board';
  import { SKIN } from '../../../levels/things';
  import { among, cellsOf, cellsOfMove } from '../../draft/cells';
  import { markersOfDraft, positionOf } from '../../draft/display';
  import { sizeOf } from '../../draft/draft';
  import type { Editor } from '../editor.svelte';
  import Lazy from '../Lazy.svelte';
  import type { Brush } from '../tools/brush.svelte';

  interface Props {
    editor: Editor;
    brush: Brush;
    showsPaths: boolean;
  }

  const { editor, brush, showsPaths }: Props = $props();
  const { rows, cols } = $derived(sizeOf(editor.draft));
  const markers = $derived(markersOfDraft(editor.draft, brush.pathInfo, brush.tool.name));
  const hasGuides = $derived(
    Boolean(brush.tool.takes ?? brush.selection ?? editor.draft.lesson.move) || brush.mirror.rows || brush.mirror.cols,
  );

  // The board draws again when it is given another function.
  const describeCell = $derived.by(() => {
    const { mistakes } = editor.review;
    const isSelected = among(brush.selection ? cellsOf(brush.selection) : []);
    const isMoved = among(cellsOfMove(editor.draft.lesson.move));
    void brush.picked;
    return (cell: Cell, name: string) => {
      const mistake = mistakes.find((each) => isSameCell(each.cell, cell));
      const notes = [isMoved(cell) && 'first move', isSelected(cell) && 'selected', mistake && 'a mistake'];
      return { name: [name, ...notes].filter(Boolean).join(', '), title: mistake?.text, parts: [mistake && 'mistake'] };
    };
  });
</script>

<match3-board state={positionOf(editor.draft)} inputHandler={brush} skin={SKIN} {markers} {describeCell}>
  {#if showsPaths}<Lazy load={() => import('./PathLines.svelte')}>
      {#snippet children(PathLines)}<PathLines paths={brush.pathInfo.paths} {rows} {cols} />{/snippet}
    </Lazy>{/if}
  {#if hasGuides}
    <Lazy load={() => import('./Guides.svelte')}>
      {#snippet children(Guides)}<Guides draft={editor.draft} {brush} />{/snippet}
    </Lazy>
  {/if}
</match3-board>

<style>
  match3-board {
    height: 100%;

    &::part(hole) {
      background: radial-gradient(circle, #8f97d680 2px, transparent 3px);
    }
    &::part(mistake)::before {
      position: absolute;
      inset: 0;
      z-index: 5;
      border: 3px solid #ff5a4d;
      border-radius: 18%;
      background: linear-gradient(135deg, #ff5a4d 13px, transparent 14px);
      color: #fff;
      font-size: 13px;
      font-weight: 800;
      line-height: 0.9;
      text-indent: 0.1em;
      content: '!';
    }
  }
</style>
