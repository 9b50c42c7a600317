<!-- A site on the map, as a radio button. -->
<script lang="ts">
  import { editionOf, siteName, type Expedition } from '@campus/battle';
  import Icon from '../../../ui/Icon.svelte';
  import { sitePictureOf } from '../pictures';
  import TeamPortraits from '../TeamPortraits.svelte';
  import { KIND_NAMES, STATUS_TEXTS, type Stop } from './layout';

  interface Props {
    expedition: Expedition;
    stop: Stop;
    /** Shared by all the sites of a map. */
    group: string;
    isShown: boolean;
    onshow: () => void;
  }

  const { expedition, stop, group, isShown, onshow }: Props = $props();
  const { row, site, status } = $derived(stop);
  const edition = $derived(editionOf(expedition));
  const name = $derived(siteName(edition, site));
</script>

<label class={[site.kind, status]} style:left="{stop.x}%" style:top="{stop.y}%">
  <input
    type="radio"
    name={group}
    aria-label="Stop {row + 1}: {name}. {KIND_NAMES[site.kind]}. {STATUS_TEXTS[status]}."
    title={name}
    checked={isShown}
    onchange={onshow}
    style:--picture={`url("${sitePictureOf(edition, site)}")`}
  />
  <span class="name" aria-hidden="true">{name}</span>
  {#if status === 'taken' && row === expedition.path.length - 1}
    <span class="party" aria-hidden="true"><TeamPortraits team={expedition.party.map(({ name }) => name)} /></span>
  {:else if status === 'taken'}
    <span class="tick"><Icon name="tick" /></span>
  {/if}
</label>

<style>
  label {
    --size: max(26px, min(11.5cqw, 25cqh, 4.6em));
    --ring: #8f98d8;
    position: absolute;
    display: flex;
    translate: -50% -50%;
    cursor: pointer;
  }
  input {
    width: var(--size);
    height: var(--size);
    min-height: 0;
    padding: 0;
    border: max(2px, 0.2em) solid var(--ring);
    border-radius: 50%;
    background:
      var(--picture) center / 74% no-repeat,
      radial-gradient(#39407c, #141834);
    box-shadow: 0 3px 10px #000c;
    appearance: none;
    cursor: pointer;

    &:checked {
      outline: 3px solid #fff;
      outline-offset: 2px;
    }
    &:focus-visible {
      outline-width: 5px;
    }
  }
  .boss {
    --size: min(17cqw, 46cqh, 9em);
    --ring: #ff6a5c;

    input {
      background: var(--picture) center / cover;
      box-shadow: 0 0 1.6em 0.2em #ff5a4c99;
    }
  }
  label:is(.open, .taken) {
    --ring: var(--gold);
  }
  .open::before {
    position: absolute;
    inset: 0;
    z-index: -1;
    border-radius: 50%;
    box-shadow: 0 0 1.1em 0.45em #ffc94f;
    content: '';

    @media (prefers-reduced-motion: no-preference) {
      animation: pulse 1.1s ease-in-out infinite alternate;
    }
  }
  @keyframes pulse {
    to {
      opacity: 0.45;
    }
  }
  .missed input {
    filter: grayscale(0.9) brightness(0.55);
  }
  .name {
    position: absolute;
    top: calc(100% + 7px);
    left: 50%;
    width: max-content;
    max-width: 14.5cqw;
    padding: 0.1em 0.5em;
    border-radius: 0.7em;
    background: #0d1024e6;
    font-size: max(11px, 0.86em);
    line-height: 1.15;
    text-align: center;
    translate: -50% 0;

    @container (width < 600px) or (height < 380px) {
      display: none;
    }
  }
  .open .name {
    color: var(--gold);
  }
  .missed .name {
    color: var(--muted);
  }
  .party,
  .tick {
    position: absolute;
    display: flex;
    pointer-events: none;
  }
  .party {
    --face: max(16px, min(var(--size) * 0.42, 2em));
    top: 0;
    left: 50%;
    translate: -50% -55%;
  }
  .tick {
    right: -2px;
    bottom: -2px;
    padding: 2px;
    border-radius: 50%;
    background: var(--gold);
    color: #2d1a02;
    font-size: min(var(--size) * 0.26, 1.2em);
  }
</style>
