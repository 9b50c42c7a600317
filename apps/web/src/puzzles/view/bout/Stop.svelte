<!-- Where a bout lies on the map, as an entry of the scoreboard. -->
<script lang="ts">
  import { realmAt, ROWS_IN_REALM, type Bout } from '@campus/battle';

  const { bout }: { bout: Bout } = $props();
</script>

<dt>{realmAt(bout.row).name}</dt>
<dd title="The stop in this realm">{(bout.row % ROWS_IN_REALM) + 1}<small>/{ROWS_IN_REALM}</small></dd>
