<!-- The picture of a piece, a layer or a booster, as large as `--cell`. `level` may define the piece. -->
<script lang="ts">
  import { attributesOf, lookIn, type Definitions, type Look } from './look';
  import Shape from './Shape.svelte';

  const { look, level = {} }: { look: Look; level?: Definitions | undefined } = $props();
  const shown = $derived(lookIn(level, look));
</script>

<span {...attributesOf(shown)} aria-hidden="true">
  {#if shown.shape}<Shape look={shown} />{/if}
</span>
