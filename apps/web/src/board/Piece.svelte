<!-- The picture of a piece, a layer or a booster, as large as `--cell`. -->
<script lang="ts">
  import { attributesOf, type Look, type Marks } from './look';

  const { look, marks }: { look: Look; marks?: Marks | undefined } = $props();
</script>

<span {...attributesOf(look, marks)} aria-hidden="true"></span>
