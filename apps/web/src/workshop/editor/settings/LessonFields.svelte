<!-- What a player is told, and led to do first. -->
<script lang="ts">
  import { capitalized, legend } from '../../../levels/things';
  import Field from '../../../ui/Field.svelte';
  import { cellsOfMove } from '../../draft/cells';
  import type { Draft } from '../../draft/draft';
  import type { Editor } from '../editor.svelte';
  import type { Brush } from '../tools/brush.svelte';
  import { FIRST_MOVES, withFirstMove } from '../tools/mechanic-tools';

  const { editor, brush }: { editor: Editor; brush: Brush } = $props();
  const { title, text, move } = $derived(editor.draft.lesson);
  const places = $derived(cellsOfMove(move).map((cell) => legend.placeName(cell)));
  const id = $props.id();

  const withLesson = (changes: Partial<Draft['lesson']>) => (draft: Draft) => ({
    ...draft,
    lesson: { ...draft.lesson, ...changes },
  });
  const set = (changes: Partial<Draft['lesson']>, gesture: string) => editor.edit(withLesson(changes), gesture);
</script>

<fieldset aria-label="Lesson">
  <Field label="Title of the lesson" bind:value={() => title, (typed) => set({ title: typed }, 'lesson title')} />
  <div>
    <label class="caption" for={id}>Text of the lesson</label>
    <textarea {id} rows="3" bind:value={() => text, (typed) => set({ text: typed.replace(/\n/g, ' ') }, 'lesson text')}
    ></textarea>
  </div>
  <div class="buttons" role="group" aria-label="First move">
    <button onclick={() => brush.setTool(FIRST_MOVES[0]!)}>Mark a swap</button>
    <button onclick={() => brush.edit((draft) => withFirstMove(draft, { type: 'shuffle' }))}>Shuffle</button>
    <button aria-disabled={!move} onclick={() => brush.edit(withLesson({ move: null }))}>None</button>
  </div>
  <p class="caption">
    First move: {move ? capitalized(move.type.replace('-', ' ')) : 'None'}{places.length > 0 ? ' at ' : ''}{places.join(
      ' and ',
    )}.
  </p>
</fieldset>

<style>
  p {
    min-height: 2.7em;
  }
  textarea {
    display: block;
    resize: vertical;
  }
  .buttons {
    display: flex;
    gap: 4px;
    font-size: 0.8rem;

    button {
      flex: auto;
      padding: 0 0.3em;
    }
  }
</style>
