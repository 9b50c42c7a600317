<!-- The draft's board, with its mistakes. -->
<script lang="ts">
  import type { Cell } from '@campus/match3-engine';
  import Board from '../../board/Board.svelte';
  import { BoardScene, isSameCell } from '../../board/scene.svelte';
  import BoardRoom from '../../levels/BoardRoom.svelte';
  import Curtains from '../../levels/Curtains.svelte';
  import Markers from '../../levels/Markers.svelte';
  import { cellName } from '../../levels/words';
  import { sizeOf } from '../draft/draft';
  import { positionOf } from '../draft/signs';
  import type { Brush } from './brush.svelte';
  import { designersMarkers } from './course';
  import type { Editor } from './editor.svelte';
  import PathLines from './PathLines.svelte';

  interface Props {
    editor: Editor;
    brush: Brush;
    showsPaths: boolean;
  }

  const { editor, brush, showsPaths }: Props = $props();
  const { rows, cols } = $derived(sizeOf(editor.draft));
  const markers = $derived(designersMarkers(editor.draft, brush.course, brush.tool.name.toLowerCase()));
  const scene = new BoardScene();

  $effect.pre(() => scene.place(positionOf(editor.draft)));

  function describe(cell: Cell) {
    const name = cellName(scene, markers, cell);
    const mistake = editor.review.mistakes.find((each) => isSameCell(each.cell, cell));
    return {
      name: mistake ? `${name}, a mistake` : name,
      title: mistake?.text,
      classes: { mistake, hole: scene.contentAt(cell) === 'hole' },
    };
  }
</script>

<div>
  <BoardRoom {rows} {cols}>
    <Board {scene} hand={brush} {describe} canPlay>
      <Curtains {scene} />
      <Markers {markers} />
      {#if showsPaths}<PathLines paths={brush.course.paths} {rows} {cols} />{/if}
    </Board>
  </BoardRoom>
</div>

<style>
  /* Square whatever the board, so that the buttons that resize it stay under the pointer. */
  div {
    width: 100%;
    aspect-ratio: 1;
    max-height: var(--tallest);

    :global {
      .hole {
        background: radial-gradient(circle, #8f97d680 2px, transparent 3px);
      }
      .mistake::before {
        position: absolute;
        inset: 0;
        z-index: 5;
        border: 3px solid #ff5a4d;
        border-radius: 18%;
        background: linear-gradient(135deg, #ff5a4d 26%, transparent 27%);
        color: #fff;
        font-size: max(11px, var(--cell) * 0.3);
        font-weight: 800;
        line-height: 0.9;
        text-indent: 0.1em;
        content: '!';
      }
    }
  }
</style>
