<script lang="ts">
  import Icon from '../ui/Icon.svelte';
  import type { LiveCheck } from './live-check.svelte';
  import { extentOf, headlineOf, listsOf } from './verdict-text';

  interface Props {
    check: LiveCheck;
    /** Why nothing is being checked, though there may be a text. */
    whyUnchecked: string | undefined;
    isOpening: boolean;
    /** Left out where the text cannot be edited. */
    ongoto?: ((line: number) => void) | undefined;
    /** Given where a refusal has left the last text unchecked. */
    onrecheck?: (() => void) | undefined;
  }

  const { check, whyUnchecked, isOpening, ongoto, onrecheck }: Props = $props();
  const SIGNS = { valid: 'tick', mistake: 'close', unreadable: 'help' } as const;
  const { result } = $derived(check);
  const isBusy = $derived(check.isBusy || isOpening);
  const failure = $derived(whyUnchecked ?? check.failure);
  const headline = $derived(result && headlineOf(result.verdict));
  const id = $props.id();
  let height = $state(0);
</script>

<!-- It keeps its height until the next verdict, so that typing does not make the page jump. -->
<section
  class={['panel', headline?.kind]}
  aria-label="Verdict"
  bind:offsetHeight={height}
  style:min-height={isBusy ? `${height}px` : undefined}
>
  <div role="status">
    {#if result && headline}
      <h2>
        <span class="sign" aria-hidden="true">
          {#if headline.kind === 'capped'}!{:else}<Icon name={SIGNS[headline.kind]} />{/if}
        </span>
        {headline.title}
      </h2>
      {#each headline.sentences as sentence, i (i)}<p>{sentence}</p>{/each}
      {#each result.verdict.notes as note, i (i)}<p class="note"><b>Note:</b> {note}</p>{/each}
    {:else if failure}
      <h2>Not checked</h2>
      <p>{failure}</p>
    {:else if isBusy}
      <h2>Checking…</h2>
    {:else}
      <h2>Does your program play War?</h2>
      <p>Paste what it prints, and see the first line that cannot be right, with what should have come and why.</p>
    {/if}
  </div>

  {#if result}
    {const { verdict, excerpt } = $derived(result)}
    {const { line } = $derived(verdict)}
    {#if line}
      {#if excerpt.length > 0}
        <ol class="excerpt" aria-label="The lines around line {line}">
          {#each excerpt as { number, text } (number)}
            <li aria-current={number === line}>
              <b>{number}</b>
              <span>{text}</span>
            </li>
          {/each}
        </ol>
      {/if}
      {#if ongoto}<button onclick={() => ongoto(line)}><Icon name="pencil" />Go to line {line}</button>{/if}
    {/if}
    {#if extentOf(verdict)}<p class="extent">{extentOf(verdict)}</p>{/if}
    {#each listsOf(verdict) as { title, items }, i (title)}
      <h3 id="{id}-{i}">{title}</h3>
      <ul class="chips" aria-labelledby="{id}-{i}">
        {#each items as item (item)}<li>{item}</li>{/each}
      </ul>
    {/each}
  {:else if onrecheck}
    <button onclick={onrecheck}>Check the text in the box</button>
  {:else if !failure && !isBusy}
    <ul class="facts">
      <li><b>Shuffle as you like.</b> Neither your deal nor your order of picking up the pot is needed.</li>
      <li><b>Use your own words.</b> Say in plain English who lays which card, and how the game ends.</li>
      <li><b>Print what you like.</b> Banners, prompts, card counts, letter case and spacing do not matter.</li>
      <li><b>Paste several games.</b> One game rarely has every case, such as a double war.</li>
    </ul>
  {/if}
  {#if isBusy}<progress aria-label="Checking"></progress>{/if}
</section>

<style>
  section,
  [role='status'],
  .facts {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }
  section {
    position: relative;
    align-content: start;
    padding: 18px 16px;
    border-color: var(--status-color, var(--line));
  }
  .valid {
    --status-color: var(--series-3);
  }
  .capped {
    --status-color: var(--gold);
  }
  .mistake {
    --status-color: var(--danger);
  }
  .unreadable {
    --status-color: var(--series-1);
    border-style: dashed;
  }
  h2 {
    display: flex;
    align-items: center;
    gap: 0.5em;
    color: var(--status-color, var(--gold));
    font-size: clamp(1.1rem, 5vw, 1.4rem);
  }
  .sign {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.8em;
    height: 1.8em;
    border-radius: 50%;
    background: var(--status-color);
    color: var(--night);
    font-size: 0.8em;
  }
  p {
    max-width: 52em;
    overflow-wrap: anywhere;
  }
  .note b {
    color: var(--gold);
  }
  .excerpt {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    padding: 6px 0;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--night);
    color: var(--muted);
    font: clamp(0.75rem, 3vw, 0.85rem) / 1.6 var(--code);

    li {
      display: grid;
      grid-column: 1 / -1;
      grid-template-columns: subgrid;
      gap: 1em;
      padding: 0 0.8em;
    }
    b {
      color: var(--gold);
      font-weight: inherit;
      text-align: right;
    }
    span {
      white-space: pre-wrap;
      overflow-wrap: anywhere;
    }
    [aria-current='true'] {
      background: color-mix(in srgb, var(--status-color) 22%, var(--night));
      box-shadow: inset 3px 0 var(--status-color);
      color: var(--text);
    }
  }
  .extent {
    color: var(--muted);
  }
  button {
    --control: 36px;
    justify-self: start;
    font-size: 0.9rem;
  }
  .facts {
    padding-left: 1.2em;
    color: var(--muted);

    b {
      color: var(--text);
    }
  }
  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    margin-top: -4px;
    padding: 0;
    list-style: none;

    li {
      padding: 0.2em 0.8em;
      border: 1px solid var(--line);
      border-radius: 1em;
      background: var(--raised);
      font-size: 0.9rem;
    }
  }
  progress {
    position: absolute;
    inset: 4px 16px auto;
    width: calc(100% - 32px);
    height: 8px;
    accent-color: var(--gold);
  }
</style>
