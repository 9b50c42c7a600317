<!-- Each sign is drawn for a flow downwards, and turned. -->
<script lang="ts">
  import type { Marker } from './markers';

  const { kind, flow = 'down', portal, jump }: Pick<Marker, 'kind'> & Partial<Marker> = $props();
  const TURNS = { down: 0, left: 90, up: 180, right: 270 };
</script>

<span class="marker" style:--tint="hsl({(190 + 137.5 * ((portal ?? 1) - 1)) % 360} 95% 68%)" aria-hidden="true">
  <svg viewBox="0 0 64 64" style:rotate="{TURNS[flow]}deg">
    {#if kind === 'flow'}
      <path d="m24 57 8 7 8-7" fill="none" stroke-width="6.5" />
      <path d="m24 57 8 7 8-7" fill="none" stroke="#cfd6ff" stroke-width="3" />
    {:else if kind === 'exit'}
      <path d="M14 60h36l-5 7-13 8-13-8z" fill="#2fae5c" />
      <path d="M17 61h30l-2 3H19z" fill="#a9f7b9" stroke="none" />
      <path d="m26 64 6 6 6-6" fill="none" stroke="#fff" stroke-width="3" />
    {:else if kind === 'queue'}
      <path d="M10-8h44L46 6H18z" fill="#7f88c4" />
      <path d="M13-7h38l-2 3H15z" fill="#d5daff" stroke="none" />
      <path d="M24 0h0m8 0h0m8 0h0" stroke="#fff" stroke-width="5" />
    {:else if kind === 'relic entry'}
      <path d="m20-9 6 5 6-7 6 7 6-5-3 15H23z" fill="#ffd257" />
      <path d="M25 2h14" stroke="#b06a14" />
    {:else if kind === 'drop'}
      <path d="M-1-8h22L10 9z" fill="#ff9ad5" />
      <path d="M10-5v5m0 4h0" />
    {:else if kind === 'no entry'}
      <circle cx="32" r="8" fill="#e5382b" />
      <path d="M28 0h8" stroke="#fff" stroke-width="3" />
    {:else if kind === 'wall'}
      <rect x="-3" y="59.5" width="70" height="9" rx="3" fill="#e9dcc3" />
      <path d="M16 60v8m16-8v8m16-8v8" stroke="#8a7a5c" stroke-width="1.5" />
    {:else if kind === 'belt' || kind === 'belt arrival'}
      <path d="M3 {kind === 'belt' ? 57 : -7}l9 4 9-4v7l-9 8-9-8z" fill="#ffb224" />
    {:else}
      <g transform={kind === 'into portal' ? 'translate(0 61)' : 'translate(0 3) scale(1 -1)'}>
        <path d="M5 0 1-20q31 9 62 0L59 0z" fill="var(--tint)" stroke="none" opacity="0.25" />
        <ellipse cx="32" rx="29" ry="7" fill="var(--tint)" />
        <ellipse cx="32" rx="22" ry="3.6" fill={kind === 'into portal' ? '#08061c' : '#fff'} stroke="none" />
      </g>
    {/if}
  </svg>
  {#if portal}<b class={{ isOut: kind === 'out of portal' }}>{portal}</b>{/if}
  {#if jump}<b class={['jump', { isOut: kind === 'belt arrival' }]}>{jump.letter}</b>{/if}
</span>

<style>
  .marker {
    position: relative;
    display: block;
    flex: none;
    width: var(--cell);
    height: var(--cell);
  }
  svg {
    display: block;
    overflow: visible;
    stroke: #0b0d22;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  b {
    position: absolute;
    inset: auto 0 0 auto;
    min-width: 1.1em;
    border-radius: 1em;
    background: var(--tint);
    color: #08061c;
    font-size: max(11px, var(--cell) * 0.22);
    line-height: 1.1;
    text-align: center;
  }
  .isOut {
    inset: 0 auto auto 0;
  }
  .jump {
    inset: 0 0 auto auto;
    border-radius: 0.2em;
    background: #ffb224;

    &.isOut {
      inset: 0 auto auto 0;
    }
  }
</style>
