<!-- Where an Expedition's battle lies on the map, as an entry of the scoreboard. -->
<script lang="ts">
  import { realmAt, ROWS, type EncounterRecipe } from '@campus/battle';

  const { recipe }: { recipe: EncounterRecipe } = $props();
</script>

<dt>{realmAt(recipe.row).name}</dt>
<dd title="The stop on the map">{recipe.row + 1}<small>/{ROWS}</small></dd>
