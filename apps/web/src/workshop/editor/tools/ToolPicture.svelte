<script lang="ts">
  import type { Definitions } from '@campus/match3-view/board';
  import { SKIN } from '../../../levels/things';
  import Icon from '../../../ui/Icon.svelte';
  import type { Tool } from './tools';

  const { picture, level }: { picture: Tool['picture']; level: Definitions } = $props();
</script>

{#if picture === 'hole' || picture === 'empty'}
  <span class={picture}></span>
{:else if typeof picture === 'string'}
  <Icon name={picture} />
{:else if !('color' in picture) && picture.kind === 'belt'}
  <span class="belt"><Icon name="speed" /></span>
{:else if 'color' in picture}
  <match3-piece piece={picture} {level} skin={SKIN}></match3-piece>
{:else if picture.kind === 'flow'}
  <span class="arrow {picture.flow}"><Icon name="left" /></span>
{:else}
  <match3-piece class="sign" marker={picture}></match3-piece>
{/if}

<style>
  match3-piece {
    width: 28px;
  }
  .hole,
  .empty,
  .sign {
    width: 22px;
    height: 22px;
    background: #3a4180;
  }
  .hole {
    border: 2px dashed #8f97d6;
    background: #05061a;
  }
  .belt {
    display: flex;
    border: solid #ffb224;
    border-width: 2px 0;
    color: #ffb224;
  }
  .arrow {
    display: flex;
  }
  .up {
    rotate: 90deg;
  }
  .right {
    rotate: 180deg;
  }
  .down {
    rotate: 270deg;
  }
</style>
