<!-- A topic's emblem, or its tiles; or, where there is room, the board with what they clear. -->
<script lang="ts">
  import '@campus/match3-view/board';
  import { emblemOf, OBSTACLE_SKIN } from '../art/pictures';
  import { cellsOf, COLUMNS } from './diagram';
  import type { Topic } from './rule-topics';

  const { topic, isSmall = false }: { topic: Topic; isSmall?: boolean } = $props();
  const tiles = $derived(topic.look ? [topic.look] : isSmall ? topic.diagram?.tiles : undefined);
</script>

{#if tiles}
  <div class="tiles" aria-hidden="true">
    {#each tiles as tile, i (i)}<span><match3-piece piece={tile} skin={OBSTACLE_SKIN}></match3-piece></span>{/each}
  </div>
{:else if !topic.diagram}
  <img src={topic.picture ?? emblemOf(topic.id)} alt="" />
{:else}
  <div class="board" aria-hidden="true" style:--columns={COLUMNS}>
    {#each cellsOf(topic.diagram) as { look, role }, i (i)}
      <span class={role}><match3-piece piece={look}></match3-piece></span>
    {/each}
  </div>
{/if}

<style>
  img,
  .tiles {
    flex: none;
    width: var(--picture);
  }
  img {
    aspect-ratio: 1;
    border-radius: 12%;
    object-fit: cover;
  }
  span {
    display: flex;

    > match3-piece {
      width: 100%;
    }
  }
  .tiles {
    display: flex;

    span {
      flex: 1;
    }
    &:has(span + span) {
      width: calc(1.6 * var(--picture));
    }
  }
  .board {
    display: grid;
    flex: none;
    grid-template-columns: repeat(var(--columns), 1fr);
    width: calc(2.5 * var(--picture));
    border: 1px solid var(--line);
    border-radius: 6px;
    background: var(--night);
  }
  .spared {
    opacity: 0.25;
  }
  .taken {
    background-color: #f7cf7366;
  }
  .cause {
    z-index: 1;
    border-radius: 25%;
    background-color: var(--night);
    box-shadow: 0 0 0 1px #fff;
    scale: 1.2;
  }
</style>
