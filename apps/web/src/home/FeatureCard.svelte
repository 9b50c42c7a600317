<script lang="ts">
  import { mayBeStored } from '../storage/store.svelte';
  import type { SaveSummary, HomeCard } from '../ui/feature';
  import Icon from '../ui/Icon.svelte';

  /** `onrecord` is called once it has something won or made to show. */
  const { homeCard, onrecord }: { homeCard: HomeCard; onrecord: () => void } = $props();
  const { name, blurb, cover, hash, labels, shortcut, saves } = $derived(homeCard);
  const id = $props.id();

  let read = $state.raw<() => SaveSummary>();
  const { resume, result, record } = $derived<SaveSummary>(read?.() ?? {});

  /** If the code does not come, the link remains, and the page behind it asks before it replaces a game. */
  function look() {
    if (!saves?.names.some(mayBeStored)) return;
    saves.load().then(
      ({ saveSummary }) => (read = saveSummary),
      () => undefined,
    );
  }
  look();

  $effect(() => {
    if (record) onrecord();
  });
</script>

<svelte:window onstorage={look} />

{#if resume || labels[0]}
  <section class="panel" aria-labelledby={id}>
    <div class="cover" style:background={cover}>
      {#if record}<p>{record}</p>{/if}
    </div>
    <h2 {id}>{name}</h2>
    <p class={['text', { resume }]}>{resume?.text ?? blurb}</p>
    <div class="links">
      {#if resume}
        <a class="button primary" href={resume.hash} aria-label="Continue {name}"><Icon name="play" />Continue</a>
        {#if labels[1]}<a class="button" href={hash}>{labels[1]}</a>{/if}
      {:else}
        <a class="button" href={hash}>{labels[0]}</a>
        {#if result}<a class="button" href={result} aria-label="Last result in {name}">Result</a>{/if}
      {/if}
      {#if shortcut}<a class="button" href={shortcut.hash}>{shortcut.label}</a>{/if}
    </div>
  </section>
{/if}

<style>
  section {
    --control: 2.7em;
    display: grid;
    grid-template-rows: auto auto 1fr auto;
    gap: 0.35em;
    overflow: hidden;
    padding-bottom: 0.8em;

    > :not(.cover) {
      padding-inline: 0.8rem;
    }
  }
  .cover {
    position: relative;
    height: clamp(70px, 17dvh, 190px);
    margin-bottom: 0.3em;

    p {
      position: absolute;
      inset: auto 6px 6px auto;
      padding: 0 0.6em;
      border-radius: 1em;
      background: var(--night);
      color: var(--gold);
      font-size: max(11px, 0.86em);
    }
  }
  h2 {
    font-size: 1.17em;
  }
  .text {
    color: var(--muted);
    font-size: max(12px, 0.93em);
    overflow-wrap: anywhere;
  }
  .resume {
    color: var(--text);
  }
  .links {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    margin-top: 0.3em;

    a {
      flex: auto;
      padding: 0 0.5em;
    }
  }

  @media (width < 880px) and (height < 900px) {
    section {
      --control: 36px;
      grid-template: auto 1fr auto / 26% minmax(0, 1fr);
      gap: 0;
      padding: 0;

      > :not(.cover) {
        padding-inline: 8px;
      }
    }
    .cover {
      grid-row: 1 / -1;
      height: auto;
      margin: 0;

      p {
        inset: auto 0 0;
        padding: 2px;
        border-radius: 0;
        font-size: 11px;
        line-height: 1.1;
        text-align: center;
      }
    }
    h2 {
      margin-top: 4px;
      font-size: 1.1em;
    }
    .text {
      font-size: 12px;
      line-height: 1.2;
    }
    .links {
      margin-bottom: 7px;
      font-size: 13px;
    }
  }
</style>
