<!-- The picture of a piece, a layer or a booster, as large as `--cell`. -->
<script lang="ts">
  import { attributesOf, lookIn, type Definitions, type Look } from './look';
  import Reach from './Reach.svelte';
  import Shape from './Shape.svelte';

  interface Props {
    look: Look;
    /** It may define the piece. */
    level?: Definitions | undefined;
    /** Leaves a plain shape without its name and count, where those stand beside it. */
    isBare?: boolean;
  }

  const { look, level = {}, isBare = false }: Props = $props();
  const shown = $derived(lookIn(level, look));
</script>

<span {...attributesOf(shown)} aria-hidden="true">
  {#if shown.shape}<Shape look={shown} {isBare} />{:else if shown.reach}<Reach {...shown.reach} />{/if}
</span>
