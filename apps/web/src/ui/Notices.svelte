<script lang="ts">
  import { updates } from '../update/updates.svelte';
  import { notices } from './notices.svelte';
</script>

<div class="notices" role="alert">
  {#each notices.list as notice (notice)}
    <p class="panel">{notice}<button onclick={() => notices.dismiss(notice)}>Dismiss</button></p>
  {/each}
  {#if (updates.isReady || updates.search) && !updates.isPostponed}
    <p class="panel update">
      {#if updates.isReady}
        <span>
          A new version is ready.
          {#if updates.unsavedWork}It opens in a new tab, since only this one holds {updates.unsavedWork}.{/if}
        </span>
        <button class="primary" onclick={() => updates.reload()}>Update</button>
      {:else if updates.search === 'failed'}
        <span>No newer version was found. Check the connection.</span>
        <button onclick={() => updates.searchInView()}>Look again</button>
      {:else}
        <span>Looking for a newer version…</span>
      {/if}
      <button onclick={() => (updates.isPostponed = true)}>Later</button>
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
    gap: 12px;
    max-width: 620px;
    padding: 10px 14px;
    border-color: var(--gold);
    background: var(--panel);
    font-size: 0.9rem;
    pointer-events: auto;
  }
  .update {
    --control: 34px;
    flex-wrap: wrap;
    justify-content: end;
    gap: 6px;
    padding: 6px 10px;

    span {
      flex: auto;
    }
    button {
      padding: 0 0.7em;
    }
    /* It comes unasked, so it keeps off the board. */
    @media (width >= 1280px) {
      position: absolute;
      inset: auto 0 0 auto;
      max-width: 310px;
    }
  }
  /* Beside the board, in a low window. */
  @media (height < 440px) {
    .notices {
      left: auto;
      width: 290px;
    }
    p {
      font-size: 0.8rem;
    }
    p:not(.update) {
      flex-direction: column;
      gap: 6px;
    }
  }
  /* A dialog makes room for them. An update can wait until it closes. */
  :global(dialog) .notices {
    display: contents;

    p {
      flex-direction: row;
      max-width: none;
      padding: 4px 8px;
      font-size: 0.8rem;
      line-height: 1.15;
    }
    .update {
      display: none;
    }
  }
</style>
