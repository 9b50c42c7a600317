<script lang="ts">
  import BackupBar from '../backup/BackupBar.svelte';
  import { reminder } from '../backup/reminder.svelte';
  import Logo from '../puzzles/view/Logo.svelte';
  import { HOME_CARDS } from '../routes';
  import FeatureCard from './FeatureCard.svelte';

  let hasWork = $state(false);
</script>

<svelte:head><title>Campuses and Puzzles</title></svelte:head>

<main>
  <Logo level={1} />
  <div class="cards">
    {#each HOME_CARDS as homeCard (homeCard.name)}<FeatureCard {homeCard} onrecord={() => (hasWork = true)} />{/each}
  </div>
  <div class={['backup', { isOffered: reminder.wasDue }]}><BackupBar {hasWork} /></div>
</main>

<style>
  main {
    --portrait: clamp(56px, min(20vw, 19dvh), 210px);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    justify-items: center;
    gap: clamp(10px, 3dvh, 44px);
    min-height: 100dvh;
    padding: clamp(10px, 2.5dvh, 24px) 12px;
    font-size: clamp(14px, 1.9dvh, 19px);
  }
  .cards {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.9em;
    width: min(100%, 20em * var(--columns, 2));
    /* The longest label must fit its card. */
    font-size: min(1em, 7.2vw / var(--columns, 1));

    > :global(*) {
      width: calc((100% + 0.9em) / var(--columns, 1) - 0.9em - 0.1px);
    }

    @media (width >= 560px) {
      --columns: 2;
    }
    @media (width >= 880px) {
      --columns: 4;
    }
    @media (width >= 1280px) {
      --columns: 8;
    }
  }
  .backup {
    width: min(100%, 820px);
  }
  /* On a phone, the end of the page is out of sight. */
  .isOffered {
    @media (width < 880px) {
      grid-row: 2;
    }
  }
  @media (height < 420px) {
    main {
      --logo-flow: row;
    }
  }
</style>
