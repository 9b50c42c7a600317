<script lang="ts">
  const { isWon = true }: { isWon?: boolean } = $props();
</script>

<svg class={{ isWon }} viewBox="0 0 24 24" aria-hidden="true">
  <path class="body" d="m12 1.6 3.4 6.4 7.1 1.3-5 5.2 1 7.2-6.5-3.2-6.5 3.2 1-7.2-5-5.2L8.6 8z" />
  {#if isWon}<path
      class="facets"
      d="M12 12.6V3.2L9.1 8.7zl9-2.8-6.1-1.1zl5.5 7.8-.8-6.2zl-5.5 7.8 5.5-2.7zL3 9.8l4.3 4.4z"
    />{/if}
</svg>

<style>
  svg {
    flex: none;
    width: 1em;
    height: 1em;
  }
  .body {
    fill: #141836;
    stroke: #7f88c4;
    stroke-width: 1.4;
    stroke-linejoin: round;
  }
  .isWon .body {
    fill: #ffb92e;
    stroke: #8a5210;
  }
  .facets {
    fill: #ffeaa0;
  }
</style>
