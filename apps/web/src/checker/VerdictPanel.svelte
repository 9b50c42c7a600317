<script lang="ts">
  import Icon from '../ui/Icon.svelte';
  import Excerpt from './Excerpt.svelte';
  import type { LiveCheck } from './live-check.svelte';

  interface Props {
    check: LiveCheck;
    /** Whether the deal or a rule has an error. */
    isBlocked: boolean;
    /** Left out where the text cannot be edited. */
    ongoto?: ((line: number) => void) | undefined;
  }

  const { check, isBlocked, ongoto }: Props = $props();
  const { finding, failure, isBusy } = $derived(check);
  const verdict = $derived(finding?.verdict);
  const line = $derived(verdict?.line);
  const id = $props.id();
</script>

<section class={['panel', verdict && (verdict.valid ? 'valid' : 'wrong')]} aria-label="Verdict">
  <div role="status">
    {#if verdict}
      <h2>
        <span class="sign"><Icon name={verdict.valid ? 'tick' : 'close'} /></span>
        {verdict.valid ? 'A valid game' : 'The first mistake'}
      </h2>
      <p>{verdict.problem ?? 'A game of War under these rules can print every line of it.'}</p>
    {:else if failure || isBlocked}
      <h2>Not checked</h2>
      <p>{failure ?? 'The deal or a house rule has an error. It is marked beside its field.'}</p>
    {:else if isBusy}
      <h2>Checking…</h2>
    {:else}
      <h2>Does your program play War?</h2>
      <p>Paste what it prints, and see the first line that cannot be right, with what should have come and why.</p>
    {/if}
  </div>

  {#if finding && line}
    <Excerpt rows={finding.excerpt} wrong={line} />
    {#if ongoto}<button onclick={() => ongoto(line)}><Icon name="pencil" />Go to line {line}</button>{/if}
  {:else if !verdict && !failure && !isBlocked && !isBusy}
    <ul class="facts">
      <li><b>Shuffle as you like.</b> Neither your deal nor your order of picking up the pot is needed.</li>
      <li><b>Print what you like.</b> Banners, prompts, card counts, letter case and spacing do not matter.</li>
      <li><b>Word the game as we do.</b> The <a href="#/war">War table</a> shows the transcript of any game.</li>
    </ul>
  {/if}

  {#if verdict?.pickups.length}
    <h3 {id}>Pickups that fit</h3>
    <ul class="pickups" aria-labelledby={id}>
      {#each verdict.pickups as pickup (pickup)}<li>{pickup}</li>{/each}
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
    padding: 18px 16px;
    border-color: var(--mood, var(--line));
  }
  .valid {
    --mood: var(--series-3);
  }
  .wrong {
    --mood: var(--danger);
  }
  h2 {
    display: flex;
    align-items: center;
    gap: 0.5em;
    color: var(--mood, var(--gold));
    font-size: clamp(1.1rem, 5vw, 1.4rem);
  }
  .sign {
    display: flex;
    padding: 0.3em;
    border-radius: 50%;
    background: var(--mood);
    color: var(--night);
    font-size: 0.8em;
  }
  p {
    max-width: 52em;
    overflow-wrap: anywhere;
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
    a {
      display: inline-block;
      line-height: 24px;
    }
  }
  .pickups {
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
