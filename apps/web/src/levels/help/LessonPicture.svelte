<script lang="ts">
  import '@campus/match3-view/board';
  import Icon from '../../ui/Icon.svelte';
  import { SKIN } from '../things';
  import type { Lesson } from './contents';

  const { picture }: { picture: Lesson['picture'] } = $props();
  const { icon, ...piece } = $derived(picture);
</script>

{#if icon}
  <span><Icon name={icon} /></span>
{:else}
  <match3-piece {...piece} skin={SKIN} class={{ cell: picture.marker }}></match3-piece>
{/if}

<style>
  match3-piece {
    display: block;
    width: 2.4em;
  }
  .cell {
    background: #252b58;
  }
  span {
    display: grid;
    flex: none;
    place-content: center;
    width: 1.5em;
    color: #ffb224;
    font-size: 1.6em;
  }
</style>
