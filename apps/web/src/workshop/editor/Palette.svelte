<script lang="ts">
  import type { Definitions } from '@campus/match3-view/board';
  import Icon from '../../ui/Icon.svelte';
  import type { Brush } from './brush.svelte';

  const { brush, level }: { brush: Brush; level: Definitions } = $props();
</script>

<section class="panel" aria-label="Tools">
  <div class="groups" role="radiogroup" aria-label="Tool">
    {#each Object.entries(brush.groups) as [title, tools] (title)}
      <div>
        <p aria-hidden="true">{title}</p>
        {#each tools as tool, i (i)}
          {const { name, picture } = $derived(tool)}
          <label title={name}>
            <input
              type="radio"
              name="tool"
              aria-label={name}
              checked={brush.tool === tool}
              onchange={() => brush.take(tool)}
            />
            {#if picture === 'eraser'}
              <Icon name="eraser" />
            {:else if typeof picture === 'string'}
              <span class={picture}></span>
            {:else if 'color' in picture}
              <match3-piece piece={picture} {level}></match3-piece>
            {:else if picture.kind === 'flow'}
              <span class="arrow {picture.flow}"><Icon name="left" /></span>
            {:else}
              <match3-piece class="sign" marker={picture}></match3-piece>
            {/if}
          </label>
        {/each}
      </div>
    {/each}
  </div>
  <p role="status">
    <b>{brush.tool.name}.</b>
    {brush.picked
      ? 'Now press where pieces come out.'
      : (brush.tool.advice ?? 'Press or drag. With keys: Enter, or Shift and the arrows.')}
  </p>
</section>

<style>
  section {
    display: grid;
    gap: 6px;
    padding: 6px 8px 8px;
  }
  .groups {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 10px;

    div {
      display: flex;
      flex-wrap: wrap;
      gap: 0 2px;
      min-width: 66px;
      padding-top: 16px;
      position: relative;
    }
    /* A level's own layer has ten tools, which just fit in a row. */
    div:has(label:nth-of-type(10)) {
      gap: 0;

      label {
        width: 31px;
      }
    }
    p {
      position: absolute;
      top: 0;
      max-width: 100%;
      overflow: hidden;
      font-size: 11px;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  }
  p {
    color: var(--muted);
    font-size: 0.8rem;
  }
  [role='status'] {
    min-height: 2.7em;
  }
  b {
    color: var(--gold);
  }
  label {
    position: relative;
    display: grid;
    place-content: center;
    width: 32px;
    height: 32px;
    border-radius: 7px;
    background: #1c2149;

    &:has(:checked) {
      background: #4a3f1c;
      box-shadow: 0 0 0 2px var(--gold);
    }
  }
  input {
    position: absolute;
    inset: 0;
    z-index: 1;
    min-height: 0;
    height: 100%;
    padding: 0;
    border: 0;
    background: none;
    appearance: none;
    cursor: pointer;
  }
  match3-piece {
    width: 28px;
  }
  .hole,
  .empty,
  .sign {
    width: 22px;
    height: 22px;
    background: #3a4180;
  }
  .hole {
    border: 2px dashed #8f97d6;
    background: #05061a;
  }
  .arrow {
    display: flex;
  }
  .up {
    rotate: 90deg;
  }
  .right {
    rotate: 180deg;
  }
  .down {
    rotate: 270deg;
  }
</style>
