<!-- A charm, and all that it does. `--picture` sets the size of its picture. -->
<script lang="ts">
  import { charmLines, type Charm, type CharmDesign } from '@campus/battle';
  import { charmPictureOf } from '../art/pictures';
  import { partnersText, unmetNeedText, type CharmHolder } from './charm-notes';

  interface Props {
    /** An enemy's is a design alone. */
    charm: Charm | CharmDesign;
    /** With one, the card tells how the charm fits that team and its other charms. */
    holder?: CharmHolder | undefined;
  }

  const { charm, holder }: Props = $props();
  const own = $derived('id' in charm ? charm : undefined);
  const need = $derived(own && holder && unmetNeedText(own, holder));
  const partners = $derived(own && holder && partnersText(own, holder));
</script>

<div class="charm">
  <img src={charmPictureOf(charm.name)} alt="" draggable="false" />
  <p class="title">
    <b>{charm.name}</b>
    {#each own?.builds ?? [] as build (build)}<span class="tag">{build}<span class="unseen"> build.</span></span>{/each}
    {#if charm.holder}<span class="tag bad">The enemy’s</span>{/if}
    {#if own?.hasDrawback}<span class="tag bad">Has a drawback</span>{/if}
  </p>
  <div class="lines">
    {#each charmLines(charm) as line, i (i)}<p>{line}</p>{/each}
    {#if need}<p class="need">{need}</p>{:else if partners}<p class="partners">{partners}</p>{/if}
  </div>
</div>

<style>
  .charm {
    position: relative;
    display: grid;
    grid-template: auto 1fr / var(--picture, 3em) minmax(0, 1fr);
    gap: 0.2em 0.7em;
    line-height: 1.25;
    text-align: left;
  }
  img {
    grid-row: 1 / 3;
    width: 100%;
    border-radius: 50%;
    background: radial-gradient(closest-side, #f7cf7355, transparent);
    overflow: visible;
  }
  .title {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2em 0.35em;
  }
  b {
    margin-right: 0.2em;
    color: var(--gold);
    font: var(--display);
    font-size: 1.1em;
  }
  .tag {
    padding: 0 0.55em;
    border-radius: 1em;
    background: var(--line);
    font-size: max(11px, 0.8em);
  }
  .bad {
    background: #8c2a30;
  }
  .lines {
    display: grid;
    align-content: start;
    gap: 0.25em;
  }
  .need {
    color: var(--danger);
    font-weight: 800;
  }
  .partners {
    color: #7fe6a2;
  }

  /* Where it is the prize, it has a card to itself. */
  @container prize (width > 0) {
    .charm {
      grid-template: none / minmax(0, 1fr);
      justify-items: center;
      gap: 0.5em;
      text-align: center;
    }
    img {
      grid-row: auto;
      width: 6em;
    }
    .title {
      justify-content: center;
    }
    b {
      flex: 100%;
      font-size: 1.3em;
    }
  }
</style>
