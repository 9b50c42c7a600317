<script lang="ts">
  import { notices } from './notices.svelte';
</script>

<div class="notices" role="alert">
  {#each notices.list as notice (notice)}
    <p class="panel">{notice}<button onclick={() => notices.dismiss(notice)}>Dismiss</button></p>
  {/each}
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
