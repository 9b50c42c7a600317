<script lang="ts">
  import { listFigures, type Figures } from '@campus/battle';
  import { grouped } from '@campus/input';

  const { figures }: { figures: Figures } = $props();
</script>

<dl>
  {#each listFigures(figures) as [name, value] (name)}
    <div>
      <dt>{name}</dt>
      <dd>{grouped(value)}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 6px;
    margin-top: min(14px, 2dvh);
  }
  dl div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: start;
    padding: min(10px, 1dvh) 4px;
    border-radius: 10px;
    background: #ffffff0d;
    text-align: center;
  }
  dt {
    color: var(--muted);
    font-size: 0.75rem;
  }
  dd {
    font-size: min(1.3rem, 4.5dvh);
    font-weight: 800;
  }
</style>
