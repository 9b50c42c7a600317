<script lang="ts" module>
  const PATHS = {
    lock: 'M12 2a5.5 5.5 0 0 0-5.5 5.5V10H4v12h16V10h-2.5V7.5A5.5 5.5 0 0 0 12 2m0 3a2.5 2.5 0 0 1 2.5 2.5V10h-5V7.5A2.5 2.5 0 0 1 12 5m-1.2 8.5h2.4v5h-2.4z',
    heart: 'M12 21C5 16 2 12.5 2 8.5a5.3 5.3 0 0 1 10-2.3 5.3 5.3 0 0 1 10 2.3c0 4-3 7.5-10 12.5',
    crown: 'M3 20 1 7l6.5 5L12 3l4.5 9L23 7l-2 13z',
    swap: 'M16 2l6 5.5-6 5.5V9H6V6h10zM8 11l-6 5.5L8 22v-4h10v-3H8z',
    left: 'M11 4l-9 8 9 8v-6h11v-4H11z',
    upload: 'M12 3l7 7h-5.5v7h-3v-7H5zM4 19h16v2.5H4z',
  };
</script>

<script lang="ts">
  /** The solid signs of the Campaign's screens. */
  const { name }: { name: keyof typeof PATHS } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true"><path d={PATHS[name]} /></svg>

<style>
  svg {
    flex: none;
    width: 1.1em;
    height: 1.1em;
    fill: currentColor;
    fill-rule: evenodd;
  }
</style>
