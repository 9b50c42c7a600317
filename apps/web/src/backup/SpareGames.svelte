<script lang="ts">
  import Icon from '../ui/Icon.svelte';
  import { deleteSpare, swapIn } from './restore';
  import { occupantOf, partOf, spares, type Spare } from './spares';

  const games = $derived(spares.current?.games ?? []);
  let deleting = $state.raw<Spare | null>(null);
  let outcome = $state.raw<{ text: string; hash?: string }>({ text: '' });

  function attempt(act: () => void, done: typeof outcome) {
    try {
      act();
      outcome = done;
    } catch (error) {
      outcome = { text: `${(error as Error).message} Nothing has changed.` };
    }
  }
</script>

{#if games.length > 0 || outcome.text}
  <section class="panel" aria-label="Spare games">
    <h2>Spare games</h2>
    <p>
      There was room for only one of two games, so the other waits here, and is part of every backup. Swapping them
      loses neither.
    </p>
    <p role="status" class="outcome">
      {outcome.text}
      {#if outcome.hash}<a class="button primary" href={outcome.hash}><Icon name="play" />Go to it</a>{/if}
    </p>
    <ul>
      {#each games as spare (spare)}
        {const part = $derived(partOf(spare.format))}
        {const { name, text, hash } = $derived(part.describe(spare.game))}
        {const occupant = $derived(occupantOf(part, part.store.current, spare.game))}
        <li>
          <div>
            <h3>{name}</h3>
            <p><b>Spare:</b> {text}</p>
            <p>
              <b>In play:</b>
              {occupant && part.stateOf(occupant) !== 'void' ? part.describe(occupant).text : 'No game.'}
            </p>
          </div>
          {#if deleting === spare}
            <button onclick={() => (deleting = null)}>Keep it</button>
            <button
              class="danger"
              onclick={() => attempt(() => deleteSpare(spare), { text: `Deleted from ${name}: ${text}` })}
            >
              Delete it for good
            </button>
          {:else}
            <button onclick={() => (deleting = spare)}>Delete</button>
            <button onclick={() => attempt(() => swapIn(spare), { text: `Now in play in ${name}: ${text}`, hash })}>
              <Icon name="swap" />Swap it in
            </button>
          {/if}
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  ul {
    padding: 0;
  }
  li,
  .outcome {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
  }
  .outcome {
    justify-content: space-between;
    color: var(--gold);
  }
  li {
    justify-content: end;
    padding: 10px 0;
    border-top: 1px solid var(--line);

    div {
      width: 100%;
    }
  }
  .danger {
    border-color: var(--danger);
    color: var(--danger);
  }
</style>
