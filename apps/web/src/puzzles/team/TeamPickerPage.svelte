<!-- The page on which a team is picked, beside what it will meet. -->
<script lang="ts">
  import { CLASSIC, type Encounter } from '@campus/battle';
  import type { ComponentProps, Snippet } from 'svelte';
  import Icon from '../../ui/Icon.svelte';
  import { isCycle } from '../help/color-chart';
  import { BASICS, help } from '../help/help.svelte';
  import ColorCycle from '../view/ColorCycle.svelte';
  import LaneSlots from './LaneSlots.svelte';
  import Roster from './Roster.svelte';
  import { idleColorsText } from './team-picker.svelte';

  interface Props extends ComponentProps<typeof Roster> {
    /** Those of the board. Our three, if left out. */
    elements?: Encounter['elements'];
    title: string;
    /** A CSS image. */
    backdrop: string;
    back: { label: string; hash: string };
    begin: { label: string; act: () => void };
    /** The line above the title, and those below it. */
    subtitle: Snippet;
    story: Snippet;
    aside?: Snippet;
    foes: Snippet;
  }

  const {
    picker,
    units,
    lockOf,
    elements = CLASSIC.elements,
    title,
    backdrop,
    back,
    begin,
    subtitle,
    story,
    aside,
    foes,
  }: Props = $props();
  const heroes = $derived(units.filter(({ name }) => picker.team.includes(name)));
</script>

<main style:--backdrop={backdrop}>
  <div class="content" data-scroller>
    <header>
      <div class="story">
        <p class="subtitle">{@render subtitle()}</p>
        <h2 tabindex="-1" data-focus>{title}</h2>
        {@render story()}
      </div>
      {@render aside?.()}
    </header>
    <div class="field">
      {@render foes()}
      <LaneSlots {picker} {units} />
    </div>
    <Roster {picker} {units} {lockOf} />
  </div>
  <p class="idle" aria-live="polite">{idleColorsText(heroes, elements)}</p>
  <footer>
    <a class="button" href={back.hash}><Icon name="left" />{back.label}</a>
    {#if isCycle(elements) && elements.length === CLASSIC.elements.length}
      <div class="cycle"><span>Double damage</span><ColorCycle {elements} /></div>
    {:else}<button onclick={() => (help.at = BASICS)}>Colours</button>{/if}
    <button class="primary" onclick={begin.act}><Icon name="play" />{begin.label}</button>
  </footer>
</main>

<style>
  main {
    --gap: 10px;
    --side: max(12px, 50% - 48em);
    display: grid;
    grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
    min-height: 0;
    background:
      linear-gradient(#0d1024d8 15%, #0d102466 40%),
      var(--backdrop) center / cover,
      var(--night);
    font-size: clamp(12px, min(1.025vw, 1.83dvh), 19px);
  }
  .content {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 9fr) minmax(0, 11fr);
    align-content: safe center;
    gap: 12px 2em;
    padding: 12px var(--side);
    overflow: hidden auto;

    :global(h3) {
      margin-bottom: 0.3em;
      font-size: 1.1em;
      text-shadow: 0 1px 5px #000;
    }
  }
  header {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    justify-content: space-between;
    gap: 8px 2em;
  }
  .story {
    display: grid;
    gap: 0.15em;
    font-size: 1.1em;
    text-shadow: 0 1px 5px #000;
    overflow-wrap: anywhere;
  }
  .subtitle {
    display: flex;
    align-items: center;
    gap: 0.6em;
    color: #cfd4f5;
  }
  h2 {
    font-size: min(2.3em, 7.4vw, 7dvh);
    line-height: 1.05;
    text-shadow: var(--embossed);
  }
  .field {
    display: grid;
    align-content: space-between;
    gap: 10px;
  }
  .idle:not(:empty) {
    padding: 0.25em 6px;
    background: #3d2c08;
    color: var(--gold);
    font-size: 1.05em;
    line-height: 1.2;
    text-align: center;
    text-wrap: balance;
  }
  footer {
    --control: clamp(36px, 6dvh, 52px);
    --gem-size: 26px;
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: center;
    justify-items: start;
    gap: 6px;
    padding: min(8px, 1.2dvh) var(--side);
    border-top: 1px solid var(--line);
    background: #0d1024f2;
    font-size: max(14px, 1.15em);
  }
  .cycle {
    display: flex;
    align-items: center;
    gap: 0 0.7em;
    color: var(--muted);
  }
  .primary {
    justify-self: end;
    padding: 0 1.8em;
    box-shadow: 0 0 20px #ffc94f55;
  }

  /* Beside a long list of enemies, the team stays level with the roster. */
  @media (width >= 1100px) {
    .field:global(:has(> :nth-child(5), li:nth-child(10))) {
      align-content: start;

      > :global(:last-child) {
        order: -1;
      }
      + :global(*) {
        align-self: start;
      }
    }
  }
  @media (width < 1100px) {
    .content {
      display: flex;
      flex-direction: column;
    }
    .field {
      display: contents;
    }
  }
  @media (width < 600px) {
    main {
      --gap: 6px;
    }
    header {
      flex-direction: column;
      align-items: stretch;
    }
    footer {
      --control: 44px;
      --gem-size: 15px;
      padding-inline: 6px;
      font-size: 14px;
    }
    .cycle {
      flex-direction: column;
      font-size: 11px;
    }
    button,
    .primary,
    .button {
      gap: 0.25em;
      padding: 0 0.6em;
    }
  }
</style>
