<script lang="ts">
  import { REALMS, STAGES } from '@campus/battle';
  import BackupBar from '../../backup/BackupBar.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Star from '../../ui/Star.svelte';
  import { MOST_STARS } from '../../ui/Stars.svelte';
  import { saveSummary } from './mode';
  import { progress } from './progress';
  import RealmPanel from './RealmPanel.svelte';

  /** Why the address does not lead to its stage. */
  const { problem }: { problem: string | undefined } = $props();
  const { resume } = $derived(saveSummary());
</script>

<main data-scroller>
  <header>
    <h2 tabindex="-1" data-focus>Campaign</h2>
    {#if problem}<p class="problem panel" role="alert">{problem}</p>{/if}
    {#if resume}
      <p class="resume panel">
        {resume.text}<a class="button primary" href={resume.hash}><Icon name="play" />Continue</a>
      </p>
    {/if}
    <a class="button files" href="#/stages"><Icon name="upload" />Stage files</a>
    <p class="total panel">
      <Star /><span><b>{progress.total}</b> of {STAGES.length * MOST_STARS} <span class="unseen">stars</span></span>
    </p>
  </header>
  <div class="realms">
    {#each REALMS as realm (realm.style)}<RealmPanel {realm} />{/each}
  </div>
  <BackupBar hasWork={progress.total > 0} />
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
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 8px;

    /* The map scrolls to the next stage, and these must stay in view. */
    &:has(.resume, .problem) {
      position: sticky;
      top: -12px;
      z-index: 2;
      margin: -12px -12px -6px;
      padding: 6px 12px;
      background: #0d1024e6;
    }
  }
  .problem {
    padding: 6px 12px;
    border-color: var(--danger);
    font-size: 14px;
    overflow-wrap: anywhere;
  }
  .resume {
    --control: 32px;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    padding: 3px 3px 3px 12px;
    border-color: var(--gold);
    font-size: 14px;
  }
  h2 {
    font-size: clamp(1.3rem, min(6vw, 5dvh), 2.6rem);
    line-height: 1;
    text-shadow: var(--embossed);
  }
  .files {
    --control: 34px;
    font-size: 14px;
  }
  h2 + .files {
    margin-left: auto;
  }
  .total {
    display: flex;
    align-items: center;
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
    /* The home screen has it too. */
    .files {
      display: none;
    }
    .total {
      font-size: 14px;
    }
    .resume,
    .problem {
      flex: 100%;
      order: 1;
    }
  }
</style>
