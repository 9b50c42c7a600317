<script lang="ts">
  import { NEWEST_EDITION } from '@campus/battle';
  import Icon from '../../../ui/Icon.svelte';
  import { newSeed } from '../../../ui/links';
  import { router } from '../../../ui/router.svelte';
  import { chronicle, highestOpenRank } from '../chronicle/chronicle';
  import { runHash } from '../run-options';

  let chosen = $derived(highestOpenRank());
  const id = $props.id();
</script>

<section class="panel" aria-labelledby={id}>
  <h3 {id}>A new run</h3>
  <p>A win opens the next rank. Each rank adds to those below it.</p>
  <div role="radiogroup" aria-label="Rank">
    {#each NEWEST_EDITION.ranks as { text }, i (i)}
      {const rank = $derived(i + 1)}
      {const isLocked = $derived(rank > highestOpenRank())}
      <label class={{ isLocked, counts: rank <= chosen }}>
        <input type="radio" name={id} value={rank} disabled={isLocked} bind:group={chosen} />
        <b>Rank {rank}</b>
        <span>{text}</span>
        {#if isLocked}
          <Icon name="lock" />
        {:else if rank <= chronicle.current.bestRank}
          <Icon name="crown" /><span class="unseen">Won.</span>
        {/if}
      </label>
    {/each}
  </div>
  <button
    class="primary"
    onclick={() => router.go(runHash({ seed: newSeed(), rank: chosen, edition: NEWEST_EDITION.number }))}
  >
    New run at rank {chosen}
  </button>
</section>

<style>
  div {
    display: grid;
    flex: auto;
    gap: 2px;
  }
  label {
    position: relative;
    display: grid;
    grid-template-columns: auto 3.4em minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.6em;
    padding: 0.25em 0.6em;
    border: 1px solid transparent;
    border-radius: 8px;
    line-height: 1.15;
    cursor: pointer;

    &:has(:checked) {
      border-color: var(--gold);
    }
  }
  .counts {
    background: #f7cf731a;
  }
  .isLocked {
    color: var(--muted);
    cursor: default;
  }
  label:not(.isLocked) :global(svg) {
    color: var(--gold);
  }
  input {
    width: 24px;
    min-height: 24px;
    accent-color: var(--gold);
  }
</style>
