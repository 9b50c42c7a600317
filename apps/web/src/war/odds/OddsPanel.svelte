<script lang="ts">
  import { colorOf } from '../table/Seat.svelte';
  import type { Chances } from './odds.svelte';

  const { chances, error }: { chances: Chances; error: string } = $props();
  const rows = $derived([
    ...chances.players.map((chance, seat) => ({ ...chance, color: colorOf(seat + 1) })),
    ...chances.others.map((chance, i) => ({ ...chance, color: i === 0 ? '#8b92bd' : '#565d8f' })),
  ]);
</script>

<section class={['panel', { late: !chances.isCurrent }]} aria-label="Chances" aria-busy={!chances.isCurrent && !error}>
  <h2>Chances <span>{chances.when}</span></h2>
  <div class="bar">
    {#each rows as { name, share, color } (name)}<i style:width="{100 * share}%" style:--color={color}></i>{/each}
  </div>
  <ul>
    {#each rows as { name, text, color } (name)}<li style:--color={color}>{name} <b>{text}</b></li>{/each}
  </ul>
  {#if error}
    <p class="error">The chances could not be worked out. {error} Reload to try again.</p>
  {:else}
    <p>Each player’s chance to win with the cards now held, were their order shuffled.</p>
    <p class="basis">{chances.basis}</p>
  {/if}
</section>

<style>
  section {
    padding: 10px 14px;
  }
  span {
    color: var(--text);
    font-family: Nunito, sans-serif;
    font-size: 0.9rem;
    font-variant-numeric: tabular-nums;
  }
  .bar {
    display: flex;
    height: 14px;
    margin-block: 8px;
    overflow: hidden;
    border-radius: 7px;
    background: var(--raised);
  }
  i {
    background: var(--color);
    box-shadow: inset -1px 0 var(--night);

    @media (prefers-reduced-motion: no-preference) {
      transition: width 0.2s;
    }
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.1em, 1fr));
    gap: 2px 4px;
    margin-bottom: 6px;
    padding: 0;
    font-size: 0.85rem;
    list-style: none;
  }
  li::before {
    display: inline-block;
    width: 10px;
    height: 10px;
    margin-right: 5px;
    border-radius: 2px;
    background: var(--color);
    content: '';
  }
  /* The delay hides the moment that any answer takes. */
  .late :is(.bar, b) {
    opacity: 0.6;
    transition: opacity 0.2s 0.2s;
  }
  p {
    color: var(--muted);
    font-size: 0.8rem;
  }
  .basis {
    min-height: 1lh;
  }
  .error {
    color: var(--danger);
  }
</style>
