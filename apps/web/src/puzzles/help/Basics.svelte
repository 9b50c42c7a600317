<script lang="ts">
  import { CLASSIC, isEndless } from '@campus/battle';
  import { listed } from '@campus/input';
  import ColorCycle from '../view/ColorCycle.svelte';
  import { chainsOf, isCycle } from './color-chart';
  import ColorTable from './ColorTable.svelte';
  import { help } from './help.svelte';

  const encounter = $derived(help.rules ?? CLASSIC);
  const { elements, waves, mana, coins, crystals } = $derived(encounter);
  const outsiders = $derived(
    elements.map(({ color }) => color).filter((color) => !chainsOf(elements)[0]?.includes(color)),
  );
  const prize = $derived(waves.length <= 1 && !isEndless(encounter) ? 'win' : 'heal and meet a new wave');
</script>

<ol>
  <li><b>Swap two neighbouring gems</b> to line up three or more. Click both, or drag one.</li>
  <li><b>The colour says who attacks:</b> your character of that colour, if alive.</li>
  <li><b>The lane says who is hit:</b> the enemy above each lane that the match touches.</li>
  <li>
    {#if isCycle(elements)}
      <b>Damage is doubled</b> along the arrows, and halved against them.
      {#if outsiders.length > 0}It stays as it is for {listed(outsiders, 'and')}.{/if}
      <ColorCycle {elements} />
    {:else}
      <b>Damage is multiplied</b> by the attacker's row, in the column of its target's colour.
      <ColorTable {elements} />
    {/if}
  </li>
  {#if coins}<li><b>Coins attack nobody.</b> Those that you match are yours.</li>{/if}
  {#if crystals}<li><b>Crystals give mana</b> to the whole team. They are the {crystals} gems.</li>{/if}
  <li><b>The computer moves next,</b> on the same board. Defeat all three enemies to {prize}.</li>
</ol>
<p>Press a unit's card for its details. {mana === null ? 'The other pages here are about the Campaign.' : ''}</p>
<p>
  Keyboard: the arrows move, Enter picks and swaps, Escape lets go.
  {#if mana !== null}1, 2 or 3 chooses that lane's ability, and then its target.{/if}
</p>

<style>
  ol {
    display: grid;
    gap: 10px;
    padding-left: 1.4em;
  }
  li::marker,
  b {
    color: var(--gold);
  }
  p {
    margin-top: 12px;
    color: var(--muted);
    font-size: 0.85rem;
    text-align: center;
  }
</style>
