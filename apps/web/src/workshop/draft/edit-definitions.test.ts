import { STANDARD_SPECIALS } from '@campus/match3-engine';
import { expect, test } from 'vitest';
import { at, DEFINING, examplesIn, MECHANICAL, rowsOf, SMALL } from '../../../test/brush';
import { pressed, withSides } from '../editor/definitions/blast-picture';
import { COOKBOOK, definitionFrom, formOf, newFormOf } from '../editor/definitions/form';
import { definitionOf, definitionsIn, isStandard, problemOfDefinitions, shadowedSpecials } from './definitions';
import { painted } from './drawing';
import { withDefinition, withoutDefinition, withStandard } from './edit-definitions';
import { review } from './review';

const [COLOR_BOMB, BOMB, ROW_BLASTER] = STANDARD_SPECIALS;

function edited(draft, name, changes) {
  const { list, traits } = definitionOf(draft, name);
  return withDefinition(draft, { list, traits: { ...traits, ...changes } }, name);
}
const mistakesIn = (draft) => review(draft).mistakes.map(({ text }) => text);

test('every definition of our levels can be saved as it is, renamed with another mark, and removed', () => {
  for (const draft of [DEFINING, MECHANICAL, ...examplesIn('levels'), ...examplesIn('mechanics')]) {
    for (const definition of definitionsIn(draft).filter(({ traits }) => !isStandard(traits))) {
      const { name } = definition.traits;
      const others = definitionsIn(draft).filter(({ traits }) => traits.name !== name);
      const save = (from, form) => withDefinition(from, definitionFrom(form, others), name);
      const form = formOf(definition);
      expect(save(draft, form)).toEqual(draft);
      const mark = { pieces: { mark: 'z' }, specials: { mark: '>' } }[form.list];
      expect(mistakesIn(save(draft, { ...form, traits: { ...form.traits, name: 'New Name', ...mark } })), name).toEqual(
        [],
      );
      // A goal may have counted on what it did.
      const left = mistakesIn(withoutDefinition(draft, name)).filter(
        (text) => !/^(Goal|Curtain) \d|^The first move/.test(text),
      );
      expect(left, name).toEqual([]);
    }
  }
});

test('tiles, queues, goals, relics and items follow a new name and mark, and other keys stay', () => {
  const draft = [
    ['teacup', { name: 'mug', mark: 'u' }],
    ['hole', { name: 'acorn' }],
    ['r', { name: 'rug' }],
    ['mailbox', { onHit: [{ do: 'give', item: 'letter' }] }],
  ].reduce((next, change) => edited(next, ...change), DEFINING);
  expect([rowsOf(draft.tiles)[0], draft.queues[0].tiles, draft.relics.piece, draft.pieces[0].meta]).toEqual([
    '??u??u(1)',
    'Ru(5)?f',
    'acorn',
    { art: ['cup.png', null] },
  ]);
  expect(draft.goals.map(({ subject }) => subject)).toEqual(['letter', 'wardrobe', 'wardrobe', 'rug', 'bone', '']);
  expect(draft.layerMaps.rug).toEqual(DEFINING.layerMaps.r);
});

test('so do drops, curtains and starters, which go with what is removed', () => {
  const renamed = edited(edited(MECHANICAL, 'key', { name: 'pass', mark: 'p' }), 'rocket', {
    name: 'dart',
    mark: '!',
    colored: true,
  });
  expect(renamed).toMatchObject({
    drops: [{ piece: 'p' }, { piece: '?!' }],
    curtains: [{ opens: { collect: 'pass', count: 2 } }],
    starters: ['dart', 'moth'],
  });
  const removed = ['key', 'moth', 'chest'].reduce(withoutDefinition, MECHANICAL);
  expect(removed).toMatchObject({
    drops: [{ piece: '=' }],
    curtains: [{ opens: { collect: 'R', count: 15 } }],
    starters: ['rocket'],
    goals: [{ subject: 'crates' }],
  });
  expect([1, 4].map((row) => rowsOf(removed.tiles)[row])).toEqual(['?R=?G??', '???????']);
});

test('a piece of another size is laid again where there is room, and a layer by its new rules', () => {
  expect(rowsOf(edited(DEFINING, 'wardrobe', { size: [2, 1] }).tiles).slice(3)).toEqual(['m?w?w?', '??w?w?']);
  const larger = edited(DEFINING, 'teacup', { size: [1, 2], falls: false, swaps: false });
  expect([rowsOf(larger.tiles)[0], rowsOf(larger.locks)[0], larger.queues[0].tiles]).toEqual([
    '??tt??',
    '......',
    'R?f',
  ]);
  const carpet = edited(DEFINING, 'flow', { spreads: true });
  expect(rowsOf(carpet.layerMaps.flow)[2]).toBe('11....');
  expect(edited(DEFINING, 'r', { spreads: false }).goals[3]).toMatchObject({ verb: 'clear', subject: 'r' });
});

test('the standard special tiles are chosen one by one, and keep their order', () => {
  const drawn = painted(SMALL, 'tiles', at(0, 0), 'R*');
  const none = STANDARD_SPECIALS.reduce((draft, { name }) => withoutDefinition(draft, name), drawn);
  expect([none.specials, none.tiles[0][0]]).toEqual([false, 'R']);
  expect([ROW_BLASTER, COLOR_BOMB, BOMB].reduce(withStandard, none).specials).toEqual([
    'color-bomb',
    'bomb',
    'row-blaster',
  ]);
  expect(STANDARD_SPECIALS.toReversed().reduce(withStandard, none).specials).toBe(true);
  const freed = withStandard(edited(MECHANICAL, 'rocket', { mark: '-' }), ROW_BLASTER);
  expect([rowsOf(freed.tiles)[1], mistakesIn(freed)]).toEqual(['?R+?G&??', []]);
});

test("each of the cookbook's definitions can be added to a new draft, and again", () => {
  const add = (draft, start) => withDefinition(draft, definitionFrom(newFormOf(start, draft), definitionsIn(draft)));
  expect(COOKBOOK.length).toBe(26);
  for (const start of COOKBOOK) expect(mistakesIn(add(add(SMALL, start), start)), start.traits.name).toEqual([]);
});

test('a definition that the engine refuses is told in its words', () => {
  const problemOf = (traits) =>
    problemOfDefinitions(withDefinition(DEFINING, { list: 'pieces', traits: { mark: 'z', ...traits } }));
  expect(
    [
      { name: 'cup' },
      { name: 'honey' },
      { name: 'bone' },
      { name: 'cup', onBreak: [{ do: 'become', piece: 'w' }] },
    ].map(problemOf),
  ).toEqual([
    null,
    'The name "honey" is taken by a piece.',
    'The name "bone" is taken by a piece.',
    '"w" is not a piece of one cell.',
  ]);
});

test("a blast's picture takes the same cells when it grows, and has rays only on its rim", () => {
  expect(withSides(['+..', '.x+', '.x.'], 5, 5)).toEqual(['+....', '.x...', '..xx+', '..x..', '.....']);
  expect(withSides(['.+.', '+x+', '.+.'], 1, 3)).toEqual(['+x+']);
  expect([0, 1].map((row) => pressed(['xxx', 'xxx', 'xxx'], row, 1)[row])).toEqual(['x+x', 'x.x']);
});

test('a special gem is known to be left by no match, if earlier ones take them all', () => {
  const shadowedBy = (traits) =>
    shadowedSpecials(withDefinition(SMALL, { list: 'specials', traits: { ...traits, name: 'star', mark: '+' } }));
  expect(
    [{ takes: ['x'], match: {} }, COLOR_BOMB, { takes: ['x'], match: { run: 4, along: 'row' } }, { takes: ['x'] }].map(
      (traits) => shadowedBy(traits).length,
    ),
  ).toEqual([3, 1, 1, 0]);
  expect(shadowedBy({ takes: ['x'], match: {} })).toEqual(['bomb', 'row-blaster', 'column-blaster']);
  expect(shadowedBy(COLOR_BOMB)).toEqual(['star']);
});

test('items and blasts are named as people write', () => {
  const read = (list, traits) => definitionFrom({ list, traits: { name: 'a', mark: '', ...traits } }, []).traits;
  expect(read('pieces', { onHit: [{ do: 'give', item: 'Gold coin ' }] }).onHit).toEqual([
    { do: 'give', item: 'gold-coin' },
  ]);
  expect(read('specials', { effect: 'Big Bang', pairs: [{ with: ['bomb'], effect: 'Bigger bang' }] })).toMatchObject({
    effect: 'big-bang',
    pairs: [{ effect: 'bigger-bang' }],
  });
});
