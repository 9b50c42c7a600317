<!-- A page that says why there is nothing else to show. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { updates } from '../update/updates.svelte';
  import Icon from './Icon.svelte';

  const { title, children, action }: { title: string; children: Snippet; action?: Snippet } = $props();
</script>

<svelte:head><title>{title}</title></svelte:head>

<main class="panel">
  <h1 tabindex="-1" data-focus>{title}</h1>
  <p {@attach ({ textContent }) => updates.noteRefusal(textContent)}>{@render children()}</p>
  {@render action?.()}
  <a class={['button', { primary: !action }]} href="#/"><Icon name="home" />Home</a>
</main>

<style>
  main {
    display: grid;
    justify-items: center;
    gap: 14px;
    width: min(480px, 100% - 20px);
    margin: 14dvh auto 10px;
    padding: 20px;
    text-align: center;
    overflow-wrap: anywhere;
  }
  h1 {
    font-size: 1.3rem;
  }
</style>
