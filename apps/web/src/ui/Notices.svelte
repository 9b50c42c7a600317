<script lang="ts">
  import { updates } from '../update/updates.svelte';
  import { notices } from './notices.svelte';
</script>

<div class="notices" role="alert">
  {#each notices.list as notice (notice)}
    <p class="panel">{notice}<button onclick={() => notices.dismiss(notice)}>Dismiss</button></p>
  {/each}
  {#if (updates.isReady || updates.search) && !updates.isPutOff}
    <p class="panel">
      {#if updates.isReady}
        A new version is ready.
        {#if updates.atStake}It opens in a new tab, since only this one holds {updates.atStake}.{/if}
        <button class="primary" onclick={() => updates.reload()}>Update</button>
      {:else if updates.search === 'failed'}
        No newer version was found. Check the connection.
        <button onclick={() => updates.seek()}>Look again</button>
      {:else}
        Looking for a newer version…
      {/if}
      <button onclick={() => (updates.isPutOff = true)}>Later</button>
    </p>
  {/if}
</div>

<style>
  .notices {
    position: fixed;
    inset: auto 8px 8px;
    z-index: 20;
    display: grid;
    justify-content: center;
    gap: 8px;
    pointer-events: none;
  }
  p {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    max-width: 620px;
    padding: 10px 14px;
    border-color: var(--gold);
    background: var(--panel);
    font-size: 0.9rem;
    pointer-events: auto;
  }
  /* Beside the board, in a low window. */
  @media (height < 440px) {
    .notices {
      left: auto;
      width: 290px;
    }
    p {
      flex-direction: column;
      gap: 6px;
      font-size: 0.8rem;
    }
  }
</style>
