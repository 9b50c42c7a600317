<script lang="ts">
  import Puzzles from './puzzles/Puzzles.svelte';
</script>

<Puzzles />
