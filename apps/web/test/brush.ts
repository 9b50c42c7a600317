// For the unit tests of drawing: a brush on a draft that is stored nowhere.
import { readdirSync, readFileSync } from 'node:fs';
import { parseLevel } from '@campus/match3-engine';
import { SvelteMap } from 'svelte/reactivity';
import { expect } from 'vitest';
import { BLANK } from '../src/workshop/draft/draft';
import { draftOf } from '../src/workshop/draft/file';
import { resized } from '../src/workshop/draft/resize';
import { review } from '../src/workshop/draft/review';
import { withSideEffects } from '../src/workshop/draft/side-effects';
import { Brush } from '../src/workshop/editor/tools/brush.svelte';
import { DEFINING_LEVEL, MECHANICAL_LEVEL } from './sample-levels';

export const at = (row, col) => ({ row, col });
export const rowsOf = (signs) => signs.map((line) => line.join(''));

export const DEFINING = draftOf(parseLevel(DEFINING_LEVEL));
export const MECHANICAL = draftOf(parseLevel(MECHANICAL_LEVEL));
export const SMALL = resized(BLANK, 4, 5);

export const examplesIn = (folder) =>
  readdirSync(`../../examples/${folder}`).map((name) =>
    draftOf(parseLevel(readFileSync(`../../examples/${folder}/${name}`, 'utf8'))),
  );

export function brushOn(draft) {
  const state = new SvelteMap([['draft', draft]]);
  let last;
  const editor = {
    /** How many there would be to undo. */
    steps: 0,
    get draft() {
      return state.get('draft');
    },
    get review() {
      return review(this.draft);
    },
    edit(change, gesture) {
      const next = withSideEffects(this.draft, change(this.draft));
      if (JSON.stringify(next) === JSON.stringify(this.draft)) return;
      this.steps += Number(!gesture || gesture !== last);
      last = gesture;
      state.set('draft', next);
    },
  };
  const brush = new Brush(editor);
  function press(name, ...cells) {
    if (name) brush.setTool({ name });
    if (name) expect(brush.tool.name).toBe(name);
    for (const cell of cells) brush.choose(cell);
  }
  function drag(name, from, ...cells) {
    press(name);
    for (const over of cells) brush.drag({ from, over });
    brush.drop();
  }
  return { editor, brush, press, drag };
}
