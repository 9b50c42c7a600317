<!-- Where a bout lies on the map, as an entry of the scoreboard. -->
<script lang="ts">
  import { realmAt, ROWS, type EncounterRecipe } from '@campus/battle';

  const { bout }: { bout: EncounterRecipe } = $props();
</script>

<dt>{realmAt(bout.row).name}</dt>
<dd title="The stop on the map">{bout.row + 1}<small>/{ROWS}</small></dd>
