<!-- Those who wait at the end of each realm. -->
<script lang="ts">
  import { realmAt, type Expedition } from '@campus/battle';
  import Lineup from '../../team/Lineup.svelte';
  import { bossAt } from '../pictures';

  const { expedition }: { expedition: Expedition } = $props();
  const entries = $derived(
    expedition.map.flatMap((sites, row) =>
      sites
        .filter(({ kind }) => kind === 'boss')
        .map((site) => ({ unit: bossAt(expedition, row, site), tag: realmAt(row).name })),
    ),
  );
</script>

<Lineup title="The bosses ahead" {entries} isOnly />
