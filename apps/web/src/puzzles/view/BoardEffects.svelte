<!-- What lies or flashes over a battle's tiles. It is for the eye alone: the cells' names and the log say the same. -->
<script lang="ts">
  import type { Cell } from '@campus/match3-engine';
  import { charmPictureOf, COIN, emblemOf, OBSTACLE_SKIN } from '../art/pictures';
  import { beltEndsOf } from '../game/obstacles';
  import type { Scene } from '../game/scene.svelte';

  const { scene }: { scene: Scene } = $props();
  const { bossWarning, cascade } = $derived(scene);
  const coming = $derived([OBSTACLE_SKIN[bossWarning?.piece ?? '']].flat()[0] as string | undefined);
  const again = $derived(scene.boardEffects.find(({ kind }) => kind === 'again'));

  const at = ({ row, col }: Cell): string => `--row:${row};--col:${col}`;

  function flyToCounter(coin: HTMLElement) {
    const [from, to] = [coin, document.querySelector('.coin-counter img')!].map((each) => each.getBoundingClientRect());
    coin.style.setProperty('--to', `${to!.x + to!.width / 2 - from!.x - from!.width / 2}px ${to!.y - from!.y}px`);
  }
</script>

<div class="effects" aria-hidden="true">
  {#each beltEndsOf(scene.battle) as cell, i (i)}
    <i class="belt-end" style={at(cell)}><img src={emblemOf('warning')} alt="" /></i>
  {/each}
  {#each scene.lit as cell (at(cell))}<i class="lit" style={at(cell)}></i>{/each}
  {#if coming}
    {#each bossWarning!.cells as cell (at(cell))}<i class="coming" style={at(cell)}>
        <img src={coming} alt="" />
      </i>{/each}
  {/if}
  {#each scene.boardEffects as { id, kind, side, cause, cells } (id)}
    {#each cells as cell, i (i)}
      <i class={[kind, side]} style="{at(cell)};--delay:{(i * 200) / cells.length}">
        {#if kind === 'coins'}<img src={COIN} alt="" {@attach flyToCounter} />{/if}
      </i>
    {/each}
    {#if cause && cells.length > 0 && scene.battle.encounter.charms?.some(({ name }) => name === cause)}
      <i class="cause" style={at(cells[cells.length >> 1]!)}><img src={charmPictureOf(cause)} alt="" /></i>
    {/if}
  {/each}
  {#if again}
    {#key again.id}
      <p class="callout again">
        <img src={emblemOf('again')} alt="" /><span>Move again!<small>{again.cause}</small></span>
      </p>
    {/key}
  {/if}
  {#if cascade}
    {#key cascade}<p class="callout cascade" style:--steps={Math.min(cascade, 9)}>Cascade ×{cascade}!</p>{/key}
  {/if}
</div>

<style>
  .effects {
    position: absolute;
    inset: 0;
    z-index: 5;
    pointer-events: none;
  }
  i {
    position: absolute;
    top: calc(100% * var(--row) / var(--rows));
    left: calc(100% * var(--col) / var(--columns));
    width: calc(100% / var(--columns));
    aspect-ratio: 1;

    img {
      position: absolute;
      width: 100%;
    }
  }
  .belt-end {
    border: max(2px, var(--cell) / 14) solid #ff3d4a;
    border-radius: 14%;
    box-shadow: 0 0 8px 1px #ff3d4a;

    img {
      inset: auto -14% -22% auto;
      width: 60%;
    }
  }
  .lit {
    background: url('../art/emblems/lit.svg');
    animation: arrive calc(400 * var(--ms)) ease-out;
  }
  .coming img {
    inset: auto -2% -2% auto;
    width: 50%;
    filter: drop-shadow(0 0 2px #000);
  }
  .sweep,
  .pieces {
    --glow: #ffe27a;
    border-radius: 20%;
    box-shadow:
      inset 0 0 0 2px #fff,
      0 0 12px 3px var(--glow);
    opacity: 0;
    animation: glow calc(750 * var(--ms)) calc(var(--delay) * var(--ms));

    &.computer {
      --glow: #c58bff;
    }
  }
  .sweep {
    background: radial-gradient(#fff6, color-mix(in srgb, var(--glow) 70%, transparent));
  }
  .cause {
    z-index: 1;
    border-radius: 50%;
    background: #4d2ba8;
    box-shadow: 0 0 0 2px #ffe7a8;
    opacity: 0;
    scale: 0.85;
    translate: 0 -65%;
    animation: glow calc(900 * var(--ms));
  }
  .explosion {
    border-radius: 50%;
    background: radial-gradient(closest-side, #fff 20%, #ffd257 45%, #ff3d1f 75%, transparent);
    opacity: 0;
    animation: explode calc(900 * var(--ms)) ease-out;
  }
  .coins img {
    opacity: 0;
    animation: fly calc(600 * var(--ms)) calc(var(--delay) * var(--ms)) ease-in;
  }
  .callout {
    position: absolute;
    inset: 50% auto auto 50%;
    z-index: 2;
    display: flex;
    align-items: center;
    gap: 0.3em;
    color: var(--gold);
    font: var(--display);
    font-size: max(20px, var(--scale) * 0.75);
    line-height: 1;
    white-space: nowrap;
    opacity: 0;
    translate: -50% -50%;
    animation: callout calc(1200 * var(--ms));
  }
  .again {
    padding: 0.3em 0.6em;
    border: 2px solid var(--gold);
    border-radius: 0.5em;
    background: #1d1546f2;

    img {
      width: 1.6em;
    }
    small {
      display: block;
      max-width: 14em;
      overflow: hidden;
      color: var(--text);
      font-size: max(12px, 0.55em);
      line-height: 1.2;
      text-overflow: ellipsis;
    }
  }
  .cascade {
    font-size: calc(var(--scale) * (0.5 + var(--steps) * 0.09));
    color: #fff6d6;
    paint-order: stroke;
    text-shadow:
      0 0 0.4em #ff8a1f,
      0 0 1em #ff3d6e;
    -webkit-text-stroke: 0.28em #160a1e;
  }

  @media (prefers-reduced-motion: reduce) {
    .lit,
    .coins img {
      animation: none;
    }
    .callout,
    .explosion {
      animation-name: glow;
    }
  }
  @keyframes arrive {
    from {
      opacity: 0;
      scale: 1.8;
    }
  }
  @keyframes glow {
    12%,
    70% {
      opacity: 1;
    }
  }
  @keyframes explode {
    10%,
    55% {
      opacity: 1;
    }
    to {
      scale: 4.5;
    }
  }
  @keyframes fly {
    from {
      opacity: 1;
    }
    to {
      opacity: 1;
      scale: 0.5;
      translate: var(--to);
    }
  }
  @keyframes callout {
    from {
      scale: 0.4;
    }
    12% {
      opacity: 1;
      scale: 1.1;
    }
    22%,
    80% {
      opacity: 1;
      scale: 1;
    }
  }
</style>
