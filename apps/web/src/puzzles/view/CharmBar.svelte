<!-- The charms of both sides. They are one button, since a phone has no room for a dozen. -->
<script lang="ts">
  import { charmLines, isAlive, type CharmDesign } from '@campus/battle';
  import { charmPictureOf } from '../art/pictures';
  import type { Scene } from '../game/scene.svelte';
  import LazyDialog from './LazyDialog.svelte';

  const { scene }: { scene: Scene } = $props();
  const charms = $derived(scene.battle.encounter.charms ?? []);
  /** A stage may have a hundred, and the rest are only counted. */
  const MOST_SHOWN = 20;
  const theirs = $derived(charms.filter(({ holder }) => holder).slice(0, MOST_SHOWN / 2));
  const shown = $derived([...charms.filter(({ holder }) => !holder).slice(0, MOST_SHOWN - theirs.length), ...theirs]);
  /** The name of the charm that was pressed, or none while all are asked for. Null while the list is closed. */
  let asked = $state<string | null>(null);

  const onclose = () => (asked = null);
  const isLost = ({ holder }: CharmDesign) =>
    holder && !scene.teams.computer.some((enemy) => enemy.unit.name === holder && isAlive(enemy));

  function open({ target }: MouseEvent) {
    asked = (target as Element).closest<HTMLElement>('[data-charm]')?.dataset.charm ?? '';
  }
</script>

<button class="charms panel" aria-label="Charms: {charms.map(({ name }) => name).join(', ')}" onclick={open}>
  {#each shown as charm (charm.name)}
    {const flash = $derived(scene.flashes[charm.name])}
    <span
      class={{ theirs: charm.holder, lost: isLost(charm) }}
      data-charm={charm.name}
      title="{charm.name}: {charmLines(charm).join('\n')}"
    >
      {#key flash}
        <img class={{ lit: flash }} src={charmPictureOf(charm.name)} alt="" draggable="false" />
        {#if flash?.added}<b data-added={flash.added > 0 ? `+${flash.added}` : `−${-flash.added}`}></b>{/if}
      {/key}
    </span>
  {/each}
  {#if charms.length > shown.length}<small>+{charms.length - shown.length}</small>{/if}
</button>

{#if asked !== null}
  <LazyDialog load={() => import('./CharmsDialog.svelte')} {onclose}>
    {#snippet children({ default: CharmsDialog })}
      <CharmsDialog {charms} advice={scene.foe?.advice} current={asked} {onclose} />
    {/snippet}
  </LazyDialog>
{/if}

<style>
  .charms {
    --size: 24px;
    z-index: 2;
    flex: 1;
    justify-content: start;
    gap: 0;
    min-width: 0;
    min-height: 26px;
    padding: 0 3px;

    &:hover:not(:disabled) {
      filter: none;
    }
  }
  span {
    position: relative;
    flex: 0 1 var(--size);
    min-width: 0;
  }
  .theirs {
    margin-left: auto;
    border-radius: 6px;
    background: #7436b8;

    + .theirs {
      margin-left: 1px;
    }
  }
  small {
    padding-left: 2px;
    font-size: max(11px, 0.85em);
  }
  .lost {
    filter: grayscale(1) brightness(0.6);
  }
  img {
    display: block;
    width: 100%;
    border-radius: 50%;
  }
  /* At the usual pace whatever the speed, since nothing waits for it. */
  .lit {
    position: relative;
    animation: light 900ms ease-out;
  }
  b {
    position: absolute;
    inset: 100% auto auto 50%;
    z-index: 2;
    color: var(--gold);
    font-size: max(12px, 0.95em);
    line-height: 1;
    opacity: 0;
    paint-order: stroke;
    pointer-events: none;
    translate: -50%;
    -webkit-text-stroke: 0.3em #160a1e;
    animation: tell 900ms;

    &::before {
      content: attr(data-added);
    }
  }

  /* Beside the arena they may take more rows. */
  @media (width >= 600px) and (aspect-ratio >= 1.1) and (height >= 440px) {
    .charms {
      --size: min(2.3em, 5dvh);
      flex-wrap: wrap;
      gap: 2px;
      padding: 3px 5px;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    .lit {
      scale: 1 !important;
    }
  }
  @keyframes light {
    12%,
    55% {
      z-index: 1;
      background: #4d2ba8;
      box-shadow:
        0 0 0 2px #ffe7a8,
        0 0 8px 2px var(--gold);
      scale: 1.3;
    }
  }
  @keyframes tell {
    8%,
    80% {
      opacity: 1;
    }
  }
</style>
