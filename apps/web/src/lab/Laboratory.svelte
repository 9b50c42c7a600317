<script lang="ts">
  import Page from '../ui/Page.svelte';
  import { experiment } from './experiment.svelte';
  import Results from './Results.svelte';
  import SetupForm from './SetupForm.svelte';
</script>

<Page title="War laboratory">
  <div class="columns">
    <SetupForm />
    {#if experiment.results.length > 0}
      <Results results={experiment.results} gaps={experiment.gaps} />
    {:else}
      <section class="panel welcome">
        <h2>Ask a million games</h2>
        <ul>
          <li><b>How long does War last?</b> Run the standard rules, and read the chart of game length.</li>
          <li>
            <b>Can it go on for ever?</b> Set the pickup to player1-first, look for endless games, and watch the first.
          </li>
          <li><b>What are aces worth?</b> Let player 1 hold just “A A A A”, against the other 48 cards.</li>
          <li><b>Does the pickup order matter?</b> Compare two rule sets on the same deals.</li>
          <li><b>Does the seat matter?</b> Deal to five players, of whom the first two get an extra card.</li>
        </ul>
        <p>The games are played in this browser, on all its cores. A seed gives the same figures here as in the CLI.</p>
      </section>
    {/if}
  </div>
</Page>

<style>
  .columns {
    display: grid;
    grid-template-columns: 330px minmax(0, 1fr);
    align-items: start;
    gap: 16px;

    @media (width < 820px) {
      grid-template-columns: minmax(0, 1fr);
    }
  }
  .welcome,
  ul {
    display: grid;
    gap: 14px;
  }
  .welcome {
    padding: 24px;
  }
  h2 {
    font-size: 1.5rem;
  }
  ul {
    padding-left: 1.2em;
  }
  p {
    color: var(--muted);
  }
</style>
