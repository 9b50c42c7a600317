<script lang="ts">
  import { grouped } from '@campus/input';
  import { BOTS } from '@campus/match3-engine';
  import { interval, percent } from '@campus/reports';
  import type { LivePlaytest } from './live-playtest';
  import { setup } from './setup';

  const { live }: { live: LivePlaytest } = $props();
</script>

<table>
  <thead><tr><th>Bot</th><th>Won</th><th>95% interval</th><th>Attempts</th></tr></thead>
  <tbody>
    {#each BOTS as bot (bot)}
      {const { result, isStale } = $derived(live.runs[bot])}
      {const shown = $derived(isStale ? null : result)}
      <tr>
        <th scope="row">
          <button aria-pressed={setup.current.bot === bot} onclick={() => setup.update({ bot })}>{bot}</button>
        </th>
        <td><b>{shown ? percent(shown.winRate.value) : '…'}</b></td>
        <td>
          {shown ? interval(shown.winRate) : '…'}
          <div>
            <i style:left="{100 * (shown?.winRate.low ?? 0)}%" style:right="{100 - 100 * (shown?.winRate.high ?? 0)}%"
            ></i>
          </div>
        </td>
        <td>{grouped(shown?.attempts ?? 0)}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    --control: 28px;
    width: 100%;
    border-spacing: 2px 3px;
    font-size: 12px;
    text-align: right;
    table-layout: fixed;
    white-space: nowrap;
  }
  thead {
    color: var(--muted);
    font-size: 11px;

    th:nth-child(1) {
      width: 26%;
      text-align: left;
    }
    th:nth-child(3) {
      width: 36%;
    }
  }
  button {
    width: 100%;
    padding: 0;
  }
  b {
    font-size: 13px;
  }
  div {
    position: relative;
    height: 4px;
    margin-left: 8px;
    border-radius: 2px;
    background: var(--raised);
  }
  i {
    position: absolute;
    inset-block: 0;
    min-width: 3px;
    border-radius: 2px;
    background: var(--series-1);
  }
</style>
