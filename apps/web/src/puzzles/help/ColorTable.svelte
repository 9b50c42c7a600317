<!-- The factor of each element's damage to each, for a chart that arrows cannot tell. -->
<script lang="ts">
  import { factorOf, type Elements } from './color-chart';

  const { elements }: { elements: Elements } = $props();
</script>

<table>
  <thead>
    <tr>
      <th scope="col">Attacker</th>
      {#each elements as { name, color } (name)}
        <th scope="col" title={name}><i class={color}></i><span class="unseen">against {color}</span></th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each elements as attacker (attacker.name)}
      <tr>
        <th scope="row"><i class={attacker.color} role="img" aria-label={attacker.color}></i> {attacker.name}</th>
        {#each elements as target (target.name)}
          {const factor = $derived(factorOf(attacker, target))}
          <td class={{ more: factor > 1, less: factor < 1 }}>×{+factor.toPrecision(4)}</td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    margin: 6px auto 0;
    border-spacing: 2px;
    font-size: clamp(11px, 3.4vw, 15px);
    line-height: 1.1;
  }
  th {
    position: relative;
  }
  th:first-child {
    padding-right: 0.3em;
    text-align: left;
    text-transform: capitalize;
  }
  tbody th {
    overflow-wrap: anywhere;
  }
  i {
    display: inline-block;
    width: 1.6em;
    aspect-ratio: 1;
    background: var(--gem);
    vertical-align: middle;
  }
  td {
    padding: 0.3em min(0.7em, 0.8vw);
    border-radius: 5px;
    background: #ffffff0d;
    color: var(--muted);
    text-align: center;
  }
  .more {
    background: #1c6338;
    color: #fff;
  }
  .less {
    background: #7a2230;
    color: #fff;
  }
</style>
