<script lang="ts" module>
  const OUTLINED = {
    play: 'M7 4.5v15l12-7.5z',
    home: 'm3 11 9-8 9 8M5.5 10v10h5v-6h3v6h5V10',
    close: 'm6 6 12 12M18 6 6 18',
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
    copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
    clock: 'M12 3a9 9 0 1 0 .1 0M12 7v5l3.5 2',
    trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5m4-5v5',
    link: 'm10 14 4-4M11 7l2-2a4 4 0 0 1 6 6l-2 2M13 17l-2 2a4 4 0 0 1-6-6l2-2',
    download: 'M12 4v11m-5-4 5 5 5-5M5 20h14',
    upload: 'M12 15V4M7 8l5-5 5 5M5 20h14',
    undo: 'M8 4 3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-5',
    redo: 'm16 4 5 5-5 5m5-5H9a5.5 5.5 0 0 0 0 11h5',
    pencil: 'm4 20 1-5L16 4l4 4L9 19zM13 7l4 4',
    zoom: 'M10 3a7 7 0 1 0 .1 0M15 15l6 6M7 10h6m-3-3v6',
    eraser: 'm14 4 7 7-9 9H7l-4-4zM9 10l6 7m-3 3h9',
    fold: 'm6 12 6-6 6 6M6 19l6-6 6 6',
    fill: 'm9 3 9 9-7 7-8-8 7-7M4 12h13m4 4q-3 5 0 5t0-5',
    select: 'M4 8V4h4m8 0h4v4m0 8v4h-4m-8 0H4v-4M12 4h0m8 8h0m-8 8h0m-8-8h0',
    paste: 'M8 5H5v16h14V5h-3M8 3h8v4H8z',
    across: 'M12 3v18M8 7v10l-6-5zm8 0v10l6-5z',
    upright: 'M3 12h18M7 8h10l-5-6zm0 8h10l-5 6z',
    curtain: 'M3 4h18M4 4v16h4q0-5-4-7 6-2 8-9 2 7 8 9-4 2-4 7h4V4',
    spade: 'm20 4-9 9m6-11 5 5M8 10l6 6-4 4-7 1 1-7z',
    calendar: 'M4 6h16v14H4zM4 11h16M8 3v4m8-4v4',
    tick: 'm4 13 5 6L20 5',
    strength: 'M20 4h-4l-9 10 3 3 10-9zM5 12l7 7m-3.5-3.5L4 20',
    agility: 'M13 3 5 14h6l-1 7 9-11h-6z',
    beats: 'M4 12h15m-5-5 5 5-5 5',
  };
  const SOLID = {
    lock: 'M12 2a5.5 5.5 0 0 0-5.5 5.5V10H4v12h16V10h-2.5V7.5A5.5 5.5 0 0 0 12 2m0 3a2.5 2.5 0 0 1 2.5 2.5V10h-5V7.5A2.5 2.5 0 0 1 12 5m-1.2 8.5h2.4v5h-2.4z',
    heart: 'M12 21C5 16 2 12.5 2 8.5a5.3 5.3 0 0 1 10-2.3 5.3 5.3 0 0 1 10 2.3c0 4-3 7.5-10 12.5',
    crown: 'M3 20 1 7l6.5 5L12 3l4.5 9L23 7l-2 13z',
    swap: 'M16 2l6 5.5-6 5.5V9H6V6h10zM8 11l-6 5.5L8 22v-4h10v-3H8z',
    left: 'M11 4l-9 8 9 8v-6h11v-4H11z',
  };
  const PATHS = { ...OUTLINED, ...SOLID };
</script>

<script lang="ts">
  const { name }: { name: keyof typeof PATHS } = $props();
</script>

<svg class={{ solid: name in SOLID }} viewBox="0 0 24 24" aria-hidden="true"><path d={PATHS[name]} /></svg>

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
  .solid {
    fill: currentColor;
    fill-rule: evenodd;
    stroke: none;
  }
</style>
