<!-- One piece, chosen from a list. Its sign can be typed too, for a colour or a count. -->
<script lang="ts">
  import { capitalized, legend, SKIN } from '../../levels/things';
  import { isColorless, lookOfSign, specialsIn, withCapitals, type Definitions } from '../draft/signs';

  interface Props {
    label: string;
    value: string;
    level: Definitions;
    /** Offers only what falls. */
    isLoose?: boolean;
  }

  let { label, value = $bindable(), level, isLoose = false }: Props = $props();
  const signs = $derived([
    ...new Set([
      ...level.pieces.flatMap(({ mark, matches, falls, size = [] }) =>
        matches ? `?${mark}` : (falls || !isLoose) && size.every((side) => side === 1) ? mark : [],
      ),
      ...(isLoose ? '%$' : '?%$~12345'),
      ...specialsIn(level).map((special) => (isColorless(special) ? '' : '?') + special.mark),
      value,
    ]),
  ]);
</script>

<div>
  <match3-piece piece={lookOfSign(value, level)} {level} skin={SKIN}></match3-piece>
  <select aria-label={label} bind:value>
    {#each signs as sign (sign)}
      <option value={sign}>{capitalized(legend.pieceName(lookOfSign(sign, level)))}</option>
    {/each}
  </select>
  <input
    aria-label="{label}, as a sign"
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    bind:value={() => value, (text) => (value = withCapitals(text, level))}
  />
</div>

<style>
  div {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 4px;
    min-width: 0;
  }
  select {
    min-width: 0;
  }
  input {
    flex: none;
    width: 3.4em;
    padding-inline: 0;
    text-align: center;
  }
</style>
