<script lang="ts">
  import { plural } from '@campus/input';
  import { figureRows, summaryCharts, type NamedResult } from '@campus/reports';
  import ChartView from '../ui/ChartView.svelte';
  import { download } from '../ui/download';
  import Icon from '../ui/Icon.svelte';
  import { filesOf } from './files';
  import { tableLinks } from './table-links';

  const { results }: { results: readonly NamedResult[] } = $props();
</script>

<div class="results">
  {#each summaryCharts(results) as chart (chart.title)}
    <section class="panel">
      <h2>{chart.title}</h2>
      <ChartView {chart} height={250} />
    </section>
  {/each}

  <section class="panel figures">
    <h2>Figures</h2>
    {#each results.filter(({ isPartial }) => isPartial) as { name, summary } (name)}
      <p class="partial">
        Partial result{results.length > 1 ? ` of ${name}` : ''}: the first {plural(summary.games, 'game')} of its batch.
      </p>
    {/each}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
    <div class="sheet" role="region" aria-label="Figures" tabindex="0">
      <table style:min-width="{5 + 6 * results.length}em">
        {#if results.length > 1}
          <thead>
            <tr>
              <th>Rule set</th>{#each results as { name }, i (i)}<th>{name}</th>{/each}
            </tr>
          </thead>
        {/if}
        <tbody>
          {#each figureRows(results) as [label, ...cells] (label)}
            <tr>
              <th scope="row">{label}</th>{#each cells as cell, i (i)}<td>{cell}</td>{/each}
            </tr>
          {/each}
          <tr>
            <th scope="row">Take it further</th>
            {#each results as named, i (i)}
              <td>
                {#each tableLinks(named.summary) as { label, hash } (label)}<a href={hash}>{label}</a>{/each}
                <div class="actions">
                  {#each filesOf(results, i) as { label, name, type, text } (label)}
                    <button onclick={() => download(name, text(), type)}><Icon name="download" />{label}</button>
                  {/each}
                </div>
              </td>
            {/each}
          </tr>
        </tbody>
      </table>
    </div>
    {#if results.some(({ summary }) => summary.capped > 0 && summary.endless === null)}
      <p>To learn whether the games stopped at the cap would ever end, run with “Look for endless games”.</p>
    {/if}
    <p>Brackets, bands and whiskers are 95% intervals. Lengths leave out the games stopped at the cap.</p>
  </section>
</div>

<style>
  .results {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(400px, 100%), 1fr));
    gap: 16px;
  }
  section {
    padding: 12px 14px;
  }
  h2 {
    margin-bottom: 4px;
    font-size: 1.05rem;
  }
  /* An odd number of charts leaves no gap. */
  section:first-child:nth-last-child(even),
  .figures {
    grid-column: 1 / -1;
  }
  .figures {
    font-size: 0.9rem;
  }
  .partial {
    color: var(--gold);
    font-size: inherit;
  }
  .sheet {
    overflow-x: auto;
  }
  a {
    display: block;
    width: fit-content;
    margin-bottom: 4px;
    padding-block: 3px;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }
  th,
  td {
    padding: 5px 8px 5px 0;
    border-bottom: 1px solid #ffffff1a;
    text-align: left;
    overflow-wrap: anywhere;
  }
  th:first-child {
    width: min(12em, 28%);
    color: var(--muted);
    font-weight: inherit;
  }
  .actions {
    --control: 34px;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 12px;
  }
  p {
    margin-top: 8px;
    color: var(--muted);
    font-size: 0.8rem;
  }
</style>
