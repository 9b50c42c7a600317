<script lang="ts">
  import { isOpen, REALMS, STAGES } from '@campus/battle';
  import Icon from '../../ui/Icon.svelte';
  import { progress } from './progress.svelte';
  import ProgressFile from './ProgressFile.svelte';
  import RealmPanel from './RealmPanel.svelte';
  import Star from './Star.svelte';
  import { MOST_STARS } from './Stars.svelte';

  const total = $derived(Object.values(progress.current.stars).reduce((sum, count) => sum + count, 0));
  const next = $derived(STAGES.find((stage) => isOpen(progress.current, stage) && !progress.current.stars[stage.id]));
</script>

<main>
  <header>
    <a class="button" href="#/"><Icon name="left" /><span class="label">Title screen</span></a>
    <h2>Campaign</h2>
    <p class="total panel">
      <Star /><span><b>{total}</b> of {STAGES.length * MOST_STARS} <span class="unseen">stars</span></span>
    </p>
  </header>
  <div class="realms">
    {#each REALMS as realm (realm.style)}<RealmPanel {realm} {next} />{/each}
  </div>
  <ProgressFile />
</main>

<style>
  main {
    position: relative;
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    gap: 12px;
    min-height: 0;
    padding: 12px max(12px, 50% - 820px);
    overflow: hidden auto;
  }
  header {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: center;
    justify-items: start;
    gap: 8px;
  }
  h2 {
    font-size: clamp(1.3rem, min(6vw, 5dvh), 2.6rem);
    line-height: 1;
    text-shadow:
      0 2px #6b3f0c,
      0 4px 18px #000;
  }
  .total {
    display: flex;
    align-items: center;
    justify-self: end;
    gap: 0.35em;
    padding: 0.35em 0.7em;
    border-radius: 2em;
    white-space: nowrap;

    b {
      color: var(--gold);
    }
    :global(svg) {
      font-size: 1.5em;
    }
  }
  .realms {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 12px;
  }
  @media (width < 600px) {
    .realms {
      grid-template-columns: minmax(0, 1fr);
    }
    .total {
      font-size: 14px;
    }
    .label {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
