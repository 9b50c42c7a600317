<script lang="ts">
  import { grouped } from '@campus/input';
  import { BOTS } from '@campus/match3-engine';
  import { interval, percent } from '@campus/reports';
  import ParsedField from '../fields/ParsedField.svelte';
  import type { LivePlaytest, PlaytestRun } from './live-playtest.svelte';
  import { readSkill, setup } from './setup';

  const { live }: { live: LivePlaytest } = $props();
  const { player, bot: lastBot } = $derived(setup.current);
  const hasSkill = $derived(typeof player === 'number');
</script>

{#snippet figures({ result, isStale }: PlaytestRun)}
  {const shown = $derived(isStale ? null : result)}
  <td><b>{shown ? percent(shown.winRate.value) : '…'}</b></td>
  <td>
    {shown ? interval(shown.winRate) : '…'}
    <div>
      <i style:left="{100 * (shown?.winRate.low ?? 0)}%" style:right="{100 - 100 * (shown?.winRate.high ?? 0)}%"></i>
    </div>
  </td>
  <td>{grouped(shown?.attempts ?? 0)}</td>
{/snippet}

<table>
  <thead><tr><th>Player</th><th>Won</th><th>95% interval</th><th>Attempts</th></tr></thead>
  <tbody>
    {#each BOTS as bot (bot)}
      <tr>
        <th scope="row"><button aria-pressed={player === bot} onclick={() => setup.choose(bot)}>{bot}</button></th>
        {@render figures(live.runs[bot])}
      </tr>
    {/each}
    <tr class={{ hasSkill }}>
      <th scope="row">
        <ParsedField
          isBare
          label="Skill"
          placeholder="skill"
          text={hasSkill ? String(player) : ''}
          read={readSkill}
          oncommit={(skill) => setup.choose(skill ?? lastBot)}
        />
      </th>
      {#if hasSkill}
        {@render figures(live.skilled)}
      {:else}
        <td colspan="3" class="advice">Or type a skill, from 0 to 1.</td>
      {/if}
    </tr>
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
  th :global(input) {
    min-height: 28px;
    padding: 0;
    text-align: center;
  }
  .hasSkill :global(input) {
    border-color: var(--gold);
    color: var(--gold);
  }
  .advice {
    padding-left: 6px;
    color: var(--muted);
    text-align: left;
    white-space: normal;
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
