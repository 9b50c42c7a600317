<script lang="ts">
  import { figureRows, summaryCharts, type NamedResult } from '@campus/reports';
  import ChartView from '../ui/ChartView.svelte';
  import { download } from '../ui/files';
  import Icon from '../ui/Icon.svelte';
  import { spelledOut } from '../ui/seed-text';
  import { filesOf, tableLinks } from './result-actions';

  interface Props {
    results: readonly NamedResult[];
    /** What they lack, in sentences. */
    gaps: readonly string[];
  }

  const { results, gaps }: Props = $props();
  const rows = $derived(
    figureRows(results.map(({ name, summary }) => ({ name, summary: { ...summary, seed: spelledOut(summary.seed) } }))),
  );
</script>

<div class="results">
  {#if gaps.length > 0}
    <div class="panel gaps" role="note">
      {#each gaps as gap, i (i)}<p>{gap}</p>{/each}
    </div>
  {/if}
  {#each summaryCharts(results) as chart (chart.title)}
    <section class="panel">
      <h2>{chart.title}</h2>
      <ChartView {chart} height={250} />
    </section>
  {/each}

  <section class="panel figures">
    <h2>Figures</h2>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
    <div class="sheet" role="region" aria-label="Figures" tabindex="0">
      <table style:--results={results.length}>
        {#if results.length > 1}
          <thead>
            <tr>
              <th>Rule set</th>{#each results as { name }, i (i)}<th>{name}</th>{/each}
            </tr>
          </thead>
        {/if}
        <tbody>
          {#each rows as [label, ...cells] (label)}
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
  .panel {
    padding: 12px 14px;
  }
  h2 {
    margin-bottom: 4px;
    font-size: 1.05rem;
  }
  /* An odd number of charts leaves no gap. */
  section:first-of-type:nth-last-child(even),
  .gaps,
  .figures {
    grid-column: 1 / -1;
  }
  .figures {
    font-size: 0.9rem;
  }
  .gaps {
    border-color: var(--gold);
    color: var(--gold);
    overflow-wrap: anywhere;
  }
  .sheet {
    container-type: inline-size;
    overflow-x: auto;
    scroll-padding-left: 5.5em;
  }
  a {
    display: block;
    width: fit-content;
    margin-bottom: 4px;
    padding-block: 3px;
  }
  table {
    /* A result's column is never narrower than its buttons. The labels take what is left, within bounds. */
    --columns: calc(var(--results) * 6.4em);
    --labels: clamp(5.5em, min(28cqw, 100cqw - var(--columns)), 12em);
    width: 100%;
    min-width: calc(var(--labels) + var(--columns));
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
    position: sticky;
    left: 0;
    z-index: 1;
    width: var(--labels);
    background: #12152f;
    color: var(--muted);
    font-weight: inherit;
  }
  .actions {
    --control: 34px;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
  }
  button {
    padding: 0 0.5em;
  }
  .figures p {
    margin-top: 8px;
    color: var(--muted);
    font-size: 0.8rem;
  }
</style>
