<script lang="ts">
  import type { Brush } from './brush.svelte';
  import ToolPicture from './ToolPicture.svelte';

  const { brush }: { brush: Brush } = $props();
  const ownGroups = $derived(brush.definitions.layers.length + Math.sign(brush.definitions.pieces.length));
</script>

<div class="groups" role="radiogroup" aria-label="Tool">
  {#each brush.groups as [title, tools], i (title)}
    <div class={{ isOwn: i < ownGroups }}>
      <p aria-hidden="true">{title}</p>
      {#each tools as tool, j (j)}
        <label title={tool.name}>
          <input
            type="radio"
            name="tool"
            aria-label={tool.name}
            checked={brush.tool === tool}
            onchange={() => brush.setTool(tool)}
          />
          <ToolPicture picture={tool.picture} level={brush.definitions} />
        </label>
      {/each}
    </div>
  {/each}
</div>

<style>
  .groups {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 8px;

    div {
      position: relative;
      display: flex;
      flex-wrap: wrap;
      gap: 2px;
      min-width: 62px;
      padding-top: 16px;
    }
  }
  /* On rows of their own, so that the other tools keep their order. */
  .isOwn {
    flex: 100%;
  }
  p {
    position: absolute;
    top: 0;
    max-width: 100%;
    overflow: hidden;
    color: var(--muted);
    font-size: 11px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  label {
    position: relative;
    display: grid;
    place-content: center;
    width: 30px;
    height: 30px;
    border-radius: 7px;
    background: #1c2149;

    &:has(:checked) {
      background: #4a3f1c;
      box-shadow: 0 0 0 2px var(--gold);
    }
    @media (pointer: coarse) {
      width: 35px;
      height: 35px;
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
</style>
