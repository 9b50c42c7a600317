<!-- The board of a battle, with its lanes, its tide and the preview of a swap. -->
<script lang="ts">
  import { laneWidthOf, tileName, type Attack } from '@campus/battle';
  import { isTile, type Cell, type Tile } from '@campus/match3-engine';
  import type { Snippet } from 'svelte';
  import Board from '../../board/Board.svelte';
  import { isSameCell } from '../../board/scene.svelte';
  import type { Swapper } from '../../board/swapper.svelte';
  import type { Scene } from '../game/scene.svelte';
  import type { Session } from '../game/session.svelte';
  import { help } from '../help/help.svelte';
  import { lineOf, topicOf, topicOfTiles } from '../help/topics';

  interface Props {
    scene: Scene;
    /** Undefined while the battle is only watched. */
    session: Session | undefined;
    swapper: Swapper;
    canPlay: boolean;
    veil: Snippet | undefined;
    /** The attacks of the swap that is aimed at: null if it makes no match, undefined if none is aimed at. */
    preview: readonly Attack[] | null | undefined;
  }

  const { scene, session, swapper, canPlay, veil, preview }: Props = $props();
  const laneWidth = $derived(laneWidthOf(scene.battle.encounter));
  const remark = $derived(
    preview === null ? 'No match' : preview?.every(({ hits }) => hits.length === 0) ? 'Nobody can attack' : '',
  );

  function contentOf(cell: Cell) {
    // A battle has only the tiles of a plain game.
    const content = scene.contentAt(cell) as Tile | 'hole' | null;
    if (isTile(content)) return { name: tileName(content), topic: topicOfTiles(content) };
    return { name: content ?? 'empty', topic: topicOf(content ?? 'empty') };
  }

  function describe(cell: Cell) {
    const { name, topic } = contentOf(cell);
    const classes = {
      hole: name === 'hole',
      flooded: Math.floor(cell.col / laneWidth) === scene.tide,
      laneStart: cell.col > 0 && cell.col % laneWidth === 0,
      matched: preview?.some(({ cells }) => cells.some((each) => isSameCell(each, cell))),
    };
    return { name, title: topic && lineOf(topic), classes };
  }
</script>

<div class={{ theirs: scene.battle.turn === 'computer' }}>
  <Board
    {scene}
    hand={swapper}
    {describe}
    {canPlay}
    isBusy={session?.isBusy}
    hinted={session?.hint ? [session.hint.from, session.hint.to] : []}
    onlook={session ? undefined : (cell) => (help.at = contentOf(cell).topic?.id ?? null)}
    {remark}
    {veil}
  />
</div>

<style>
  div {
    --sky: 100dvh;
    --turn: #c9a24f;
    background: #0b0d22;
    box-shadow: 0 0 26px color-mix(in srgb, var(--turn) 30%, transparent);
  }
  .theirs {
    --turn: #a866f0;
  }
  div :global {
    .flooded {
      background: #1aa7d84d;
    }
    .hole {
      background: radial-gradient(closest-side, #000 55%, #05061a 85%, #3a4180 92%, transparent);
    }
    .laneStart {
      box-shadow: inset 2px 0 color-mix(in srgb, var(--rim) 55%, transparent);
    }
    .matched:not([aria-selected='true'])::after {
      background: #ffffff38;
      content: '';
    }
  }
</style>
