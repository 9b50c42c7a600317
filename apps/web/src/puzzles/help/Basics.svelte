<script lang="ts">
  import ColorCycle from '../view/ColorCycle.svelte';
  import { help } from './help.svelte';

  const isBout = $derived(help.encounter?.charms !== undefined);
</script>

<ol>
  <li><b>Swap two neighbouring gems</b> to line up three or more. Click both, or drag one.</li>
  <li><b>The colour says who attacks:</b> your character of that colour, if alive.</li>
  <li><b>The lane says who is hit:</b> the enemy above each lane that the match touches.</li>
  <li>
    <b>Damage is doubled</b> along the arrows, and halved against them.
    <ColorCycle />
  </li>
  <li>
    <b>The computer moves next,</b> on the same board. Defeat all three enemies to {isBout
      ? 'win'
      : 'heal and meet a new wave'}.
  </li>
</ol>
<p>Press a unit's card for its details. {isBout ? '' : 'The other pages here are about the Campaign.'}</p>
<p>Keyboard: the arrows move, Enter picks and swaps, Escape lets go.</p>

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
