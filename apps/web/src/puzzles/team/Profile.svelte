<script lang="ts">
  import { abilityText, type Unit } from '@campus/battle';
  import Icon from '../../ui/Icon.svelte';
  import { portraitOf } from '../art/pictures';
  import Stats from '../view/unit/Stats.svelte';

  interface Props {
    unit: Unit;
    /** Written on the portrait. */
    tag?: string | undefined;
    /** What unlocks it, while it is locked. */
    lock?: string | undefined;
    /** Leaves out the stats and the ability's text, which are shown elsewhere. */
    isBrief?: boolean;
  }

  const { unit, tag, lock, isBrief = false }: Props = $props();
  const { health, strength, agility, ability } = $derived(unit);
</script>

<!-- All spans, so that it can be the face of a button. -->
<span class={['profile', unit.color, unit.role, { locked: lock, isBrief }]}>
  <img src={portraitOf(unit)} alt="" draggable="false" />
  <span class="who">
    <span class="name">{unit.name}</span>
    <b class="element">{unit.element}</b>
  </span>
  {#if tag}<b class="tag">{tag}</b>{/if}
  {#if !isBrief}
    <span class="numbers">
      <Stats stats={unit.role === 'character' ? { health, strength, agility } : { health }} />
    </span>
  {/if}
  {#if ability}<span class="ability"><b>{ability.name}</b> {isBrief ? '' : abilityText(ability)}</span>{/if}
  {#if lock}<b class="lock"><Icon name="lock" />{lock}</b>{/if}
</span>

<style>
  .profile {
    position: relative;
    display: grid;
    grid-template: auto auto 1fr / 5.2em minmax(0, 1fr);
    width: 100%;
    height: 100%;
    overflow: hidden;
    border: 2px solid var(--color);
    border-radius: 12px;
    background: linear-gradient(130deg, color-mix(in srgb, var(--color) 24%, var(--night)) 20%, var(--panel));
    box-shadow: 0 4px 12px #0008;
    color: var(--text);
    font-weight: 600;
    line-height: 1.2;
    text-align: left;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .enemy {
    border-color: color-mix(in srgb, var(--color) 60%, #000);
    border-radius: 5px;
    background: linear-gradient(130deg, color-mix(in srgb, var(--color) 12%, #12081c) 20%, #1a0d26);
  }
  img {
    grid-row: 1 / 3;
    width: 100%;
    height: 5.2em;
    border-bottom-right-radius: 10px;
    object-fit: cover;
    object-position: 50% 35%;
  }
  .who {
    display: grid;
    align-content: center;
    gap: 0.15em;
    padding: 0.3em 0.2em 0 0.55em;
  }
  .name {
    font: var(--display);
    line-height: 1.1;
  }
  .element {
    display: flex;
    align-items: center;
    gap: 0.25em;
    color: var(--color);
    font-size: 0.92em;
    text-transform: capitalize;

    &::before {
      width: 1.15em;
      height: 1.15em;
      background: var(--gem);
      content: '';
    }
  }
  .tag {
    position: absolute;
    padding: 0 0.5em 0.1em 0.4em;
    border-bottom-right-radius: 0.6em;
    background: var(--gold);
    color: #2d1a02;
    font-size: max(11px, 0.8em);
  }
  .numbers {
    padding-left: 0.6em;
    font-size: 0.92em;
  }
  .ability {
    grid-column: 1 / -1;
    align-self: center;
    padding: 0.35em 0.55em;
    color: #cfd4f5;
    font-size: 0.92em;

    b {
      color: var(--gold);
    }
  }
  .isBrief .who {
    grid-row: 1 / 3;
  }
  .locked {
    border-color: var(--line);
    background: var(--night);
    box-shadow: none;
    color: var(--muted);

    img {
      filter: grayscale(0.85) brightness(0.6);
    }
    .ability,
    .ability b {
      color: var(--muted);
    }
  }
  .lock {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    gap: 0.35em;
    padding: 0.2em 0.55em;
    background: var(--raised);
    color: var(--text);
    font-size: max(11px, 0.86em);
  }

  @container (width < 160px) {
    .profile {
      grid-template: auto auto auto 1fr / minmax(0, 1fr);
    }
    img {
      grid-row: auto;
      border-radius: 0;
    }
    .ability {
      align-self: start;
    }
    .isBrief {
      img {
        height: 4.2em;
      }
      .who {
        grid-row: auto;
        padding-bottom: 0.3em;
      }
    }
  }
</style>
