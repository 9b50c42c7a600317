<script lang="ts">
  import { isOpen, STAGES, type Realm } from '@campus/battle';
  import { backdropOf } from '../art/pictures';
  import { progress } from './progress';
  import StageButton from './StageButton.svelte';

  const { realm }: { realm: Realm } = $props();

  /** Where each stage stands, in hundredths of the panel, and the stretch of path that leads to it. */
  const STOPS = [
    { x: 27, y: 11, path: 'M0 5C12 3 14 11 27 11' },
    { x: 72, y: 28, path: 'M27 11C55 8 76 10 72 28' },
    { x: 27, y: 48, path: 'M72 28C50 40 30 28 27 48' },
    { x: 66, y: 75, path: 'M27 48C24 78 42 78 66 75' },
  ];

  const stages = $derived(STAGES.filter((stage) => stage.realm === realm));
  const isReached = $derived(stages.some((stage) => isOpen(progress.current, stage)));
</script>

<section class={{ isReached }} style:--backdrop={backdropOf(realm.style)} aria-label={realm.name}>
  <h3>{realm.name}</h3>
  <div class="land">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      {#each stages as stage, i (stage.id)}
        <g class={{ walked: isOpen(progress.current, stage) }}>
          <path class="road" d={STOPS[i]!.path} />
          <path class="steps" d={STOPS[i]!.path} />
        </g>
      {/each}
    </svg>
    <ol>
      {#each stages as stage, i (stage.id)}
        <li style:left="{STOPS[i]!.x}%" style:top="{STOPS[i]!.y}%">
          <StageButton {stage} isNext={stage === progress.nextStage} />
        </li>
      {/each}
    </ol>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-rows: auto 1fr;
    min-height: 520px;
    overflow: clip;
    border: 2px solid var(--line);
    border-radius: 18px;
    background:
      linear-gradient(#0d102499, #0d102499),
      var(--backdrop) center / cover,
      var(--panel);
    box-shadow: 0 10px 30px #000a;
  }
  .isReached {
    border-color: #c79f4e;
    background:
      var(--backdrop) center / cover,
      var(--panel);
  }
  h3 {
    padding: 10px 0 14px;
    background: linear-gradient(#080a1ae6, #080a1a80 60%, transparent);
    font-size: clamp(1.2rem, 3.4dvh, 2rem);
    letter-spacing: 0.08em;
    text-align: center;
    text-shadow: 0 2px 6px #000;
  }
  .land {
    position: relative;
    container-type: size;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  path {
    fill: none;
    stroke-linecap: round;
    vector-effect: non-scaling-stroke;
  }
  .road {
    stroke: #080a1a99;
    stroke-width: 18;
  }
  .steps {
    stroke: #7f88c4;
    stroke-dasharray: 0 14;
    stroke-width: 6;
  }
  .walked .steps {
    stroke: var(--gold);
    stroke-dasharray: 7 12;
  }
  ol {
    padding: 0;
    list-style: none;
  }
  li {
    --medal: clamp(48px, min(13cqh, 20cqw), 96px);
    position: absolute;
    display: flex;
    justify-content: center;
    width: 48%;
    translate: -50% 0;

    &:last-child {
      width: 64%;
    }
  }
  /* Narrow panels wrap the stages' names. */
  @media (600px <= width < 1000px) {
    section {
      min-height: 560px;
    }
  }
</style>
