<!-- A foe as the party would meet it in a row of the map: its enemies by lane, and all that it fights with. -->
<script lang="ts">
  import { compile, editionOf, encounterOf, foeOf, recipeAt, type Expedition } from '@campus/battle';
  import Profile from '../team/Profile.svelte';
  import RealmRule from '../team/RealmRule.svelte';
  import BoardPreview from './BoardPreview.svelte';
  import CharmCard from './CharmCard.svelte';

  interface Props {
    expedition: Expedition;
    foe: string;
    row: number;
    /** For a narrow card: the enemies' stats and abilities are left out. */
    isBrief?: boolean;
  }

  const { expedition, foe, row, isBrief = false }: Props = $props();
  const { advice, charms, board } = $derived(foeOf(editionOf(expedition), foe));
  const encounter = $derived(encounterOf(recipeAt(expedition, foe, row)));
</script>

{#snippet charmCards()}
  {#each charms as charm (charm.name)}<CharmCard {charm} />{/each}
{/snippet}

<!-- What sets the foe apart comes first, since a phone shows little more. -->
{#if advice}<p class="advice">{advice}</p>{:else}{@render charmCards()}{/if}
{#if board}<BoardPreview board={encounter.board} />{/if}
<ol
  aria-label="Enemies, by lane"
  class={['by-threes', { roomy: !advice && !isBrief && !(board && charms.length > 0) }]}
>
  {#each compile(encounter).waves[0]! as unit, lane (lane)}
    <li><Profile {unit} tag={unit.isBoss ? 'Boss' : undefined} {isBrief} /></li>
  {/each}
</ol>
{#if advice}{@render charmCards()}{/if}
<RealmRule {encounter} />

<style>
  ol {
    gap: 0.4em;
  }
  li {
    container-type: inline-size;
  }
  /* Three abreast, a card is always narrow. */
  li :global(.profile) {
    grid-template: auto auto auto 1fr / minmax(0, 1fr);
  }
  li :global(img) {
    grid-row: auto;
    height: clamp(40px, 9dvh, 60cqw);
    border-radius: 0;
  }
  li :global(.ability) {
    align-self: start;
  }
  @media (width >= 900px) and (height >= 640px) {
    .roomy li :global(img) {
      height: 100cqw;
    }
  }
  .advice {
    padding: 0.3em 0.6em;
    border-left: 3px solid var(--gold);
    background: #f7cf731a;
    line-height: 1.25;
  }
</style>
