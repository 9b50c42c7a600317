<script lang="ts" module>
  const PATHS = {
    play: 'M7 4.5v15l12-7.5z',
    pause: 'M8 5v14M16 5v14',
    exit: 'M10 4H5v16h5M10 12h10m-4-4 4 4-4 4',
    hint: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4',
    auto: 'M5 9h14v10H5zM12 9V5M9.5 13v2m5-2v2M2 13v2m20-2v2',
    skip: 'M5 6v12l9-6zM18 6v12',
    back: 'M19 6v12l-9-6zM6 6v12',
    speed: 'm5 6 6 6-6 6m8-12 6 6-6 6',
    sound: 'M4 9v6h4l5 4V5L8 9zM17 9q2 3 0 6m3-9q4 6 0 12',
    muted: 'M4 9v6h4l5 4V5L8 9zM17 9.5l5 5m0-5-5 5',
    help: 'M8 8.5a4 4 0 1 1 6 3.5q-2 1-2 3m0 4.5v.1',
    history: 'M5 7h14M5 12h14M5 17h9',
    link: 'm10 14 4-4M11 7l2-2a4 4 0 0 1 6 6l-2 2M13 17l-2 2a4 4 0 0 1-6-6l2-2',
    download: 'M12 4v11m-5-4 5 5 5-5M5 20h14',
    strength: 'M20 4h-4l-9 10 3 3 10-9zM5 12l7 7m-3.5-3.5L4 20',
    agility: 'M13 3 5 14h6l-1 7 9-11h-6z',
    beats: 'M4 12h15m-5-5 5 5-5 5',
  };
</script>

<script lang="ts">
  const { name }: { name: keyof typeof PATHS } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true"><path d={PATHS[name]} /></svg>

<style>
  svg {
    flex: none;
    width: 1.2em;
    height: 1.2em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
