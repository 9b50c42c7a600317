<!-- Those who wait at the end of each realm. -->
<script lang="ts">
  import { compile, encounterOf, realmAt, recipeAt, type Expedition } from '@campus/battle';
  import Lineup from '../../team/Lineup.svelte';

  const { expedition }: { expedition: Expedition } = $props();
  const bossAt = (row: number, foe: string) =>
    compile(encounterOf(recipeAt(expedition, foe, row))).waves[0]!.find(({ isBoss }) => isBoss)!;
  const entries = $derived(
    expedition.map.flatMap((sites, row) =>
      sites.filter(({ kind }) => kind === 'boss').map(({ id }) => ({ unit: bossAt(row, id), tag: realmAt(row).name })),
    ),
  );
</script>

<Lineup title="The bosses ahead" {entries} isOnly />
