// Ordinary drawing leaves nothing to clean up, on any of our levels.
import { mixSeed, Random } from '@campus/random';
import { sweep } from '@campus/testing';
import { expect, test } from 'vitest';
import { at, brushOn, DEFINING, examplesIn, MECHANICAL } from '../../../../test/brush';
import { boardOf } from '../../draft/cells';
import { sizeOf } from '../../draft/draft';
import { resized } from '../../draft/resize';
import { review } from '../../draft/review';
import { copied, flipped, pasted } from '../../draft/selection';
import { readDraft } from '../../library/read-draft';

const DRAFTS = [DEFINING, MECHANICAL, ...examplesIn('levels'), ...examplesIn('mechanics')];

/** What only the designer can settle. */
const DESIGNERS = [
  /tiles match from here already|cannot start with a move|no way was found to fill/,
  /^(Goal|Curtain) \d+: (the level has no|it asks for|it is met|too much|no cell has|the \S+ lies everywhere|nothing can)/,
  /in a loop for ever/,
  /^Relics: (the level has no exit|every path to an exit begins behind a wall)/,
  /^Starters: there are \d+, but only/,
  /so nothing could harm/,
];

function change({ editor, brush, drag, press }, random) {
  const pick = (items) => items[random.below(items.length)];
  const { rows, cols } = sizeOf(editor.draft);
  const cell = () => at(random.below(rows), random.below(cols));
  const mirror = () => ({ rows: random.below(4) === 0, cols: random.below(3) === 0 });
  const kind = random.below(10);
  if (kind < 2) {
    const step = pick([-1, 1]);
    const [down, right] = pick([
      [step, 0],
      [0, step],
    ]);
    const first = pick([at(0, 0), at(-down, -right)]);
    editor.edit((draft) => resized(draft, Math.max(1, rows + down), Math.max(1, cols + right), first));
    return `resize ${down} ${right} from ${first.row} ${first.col}`;
  }
  if (kind === 2) {
    brush.select(null);
    press(null, cell(), cell());
    const block = pick([brush.selection, boardOf(editor.draft)]);
    brush.deselect();
    editor.edit((draft) => flipped(draft, mirror(), block));
    return 'flip';
  }
  if (kind === 3) {
    const source = pick(DRAFTS);
    const copy = copied(source, { ...at(random.below(3), random.below(3)), size: [3, 3] });
    editor.edit((draft) => pasted(draft, copy, cell()));
    return `paste from ${source.name}`;
  }
  const { name } = pick(pick(brush.groups.filter(([title]) => title !== 'First move'))[1]);
  brush.mirror = mirror();
  brush.isFilling = random.below(12) === 0;
  drag(name, cell(), cell());
  return name;
}

const SAMPLE = DRAFTS.filter((_, i) => i < 2 || i % 5 === 0);

test.each(sweep(SAMPLE, DRAFTS).map((draft) => [draft.name, draft]))('%s', (name, first) => {
  const random = new Random(mixSeed(name));
  let desk = brushOn(first);
  for (let step = 0; step < sweep(20, 200); step++) {
    if (step % 25 === 24) desk = brushOn(first);
    const before = desk.editor.draft;
    const done = change(desk, random);
    const { draft, steps } = desk.editor;
    const [mistake] = review(draft).mistakes;
    const isDesigners = !mistake || DESIGNERS.some((pattern) => pattern.test(mistake.text));
    expect(isDesigners ? null : mistake.text, `step ${step}: ${done}`).toBeNull();
    expect(steps).toBeLessThanOrEqual(1);
    expect(readDraft(JSON.parse(JSON.stringify(draft)), 4)).toEqual(draft);
    // A designer's mistake is undone, since it would hide others.
    desk = brushOn(mistake ? before : draft);
  }
});
