// Adds, changes and removes a level's pieces, layers and special tiles. All that uses one follows it.
import {
  STANDARD_SPECIALS,
  type Goal,
  type LayerDefinition,
  type PieceDefinition,
  type PieceEffect,
  type SpecialTile,
} from '@campus/match3-engine';
import { cellsIn } from '@campus/match3-view/board';
import { specialsOf } from '@campus/reports';
import { effectsOf } from '../../levels/things';
import { cellsOf } from './cells';
import {
  definitionOf,
  definitionsIn,
  freeMarks,
  markOf,
  withDefinitions,
  withKey,
  type Definition,
} from './definitions';
import { ownLayer, type Draft, type DraftGoal } from './draft';
import { filled, painted, signAt, withBlock } from './drawing';
import { draftGoalOf, goalOf, usualGoalOf } from './file';
import { blocksOf, isColorless, isLarger, splitRow } from './signs';

/** What has become of each definition that changes. Null if it is removed. */
export type Changes = readonly (readonly [Definition, Definition | null])[];

const isColored = ({ list, traits }: Definition): boolean =>
  list === 'specials' ? !isColorless(traits) : Boolean(traits.matches);

function signFor(definition: Definition, color: string, count: string): string {
  const { list, traits } = definition;
  const counts = list === 'pieces' && (traits.matches ? traits.countdown : traits.hits !== 'endless');
  return (isColored(definition) ? color || '?' : '') + markOf(definition)! + (counts ? count : '');
}

/** Rewrites the signs of tiles, queues, drops and effects. `old` is what they meant before. */
function withSignsFollowed(draft: Draft, old: Draft, changes: Changes): Draft {
  /** Null if its piece is gone, or is no longer `fit`. */
  function followed(sign: string, fit: (piece: PieceDefinition) => unknown): string | null {
    const [, color = '', mark, count = ''] = /^([A-Z?])?(.)?(\(\d+\))?/.exec(sign)!;
    const change = changes.find(([from]) => mark !== undefined && markOf(from) === mark);
    if (!change) return sign;
    const [, to] = change;
    return to && (to.list !== 'pieces' || fit(to.traits)) ? signFor(to, color, count) : null;
  }
  const single = (sign: string) => followed(sign, (piece) => !isLarger(piece));
  const loose = (sign: string) => followed(sign, ({ falls, matches }) => falls || matches);
  const colorOf = (sign: string) => /^[A-Z?]/.exec(sign)?.[0];

  function effectAfter(effect: PieceEffect): PieceEffect[] {
    if (effect.do !== 'become') return [effect];
    const signs = [effect.piece].flat().flatMap((sign) => single(sign) ?? []);
    return signs.length > 0 ? [{ ...effect, piece: typeof effect.piece === 'string' ? signs[0]! : signs }] : [];
  }
  function queueAfter(text: string): string {
    const signs = text.trim() ? splitRow(text, old) : [];
    const next = signs.map((sign) => loose(sign) ?? colorOf(sign) ?? '');
    return next.join() === signs.join() ? text : next.join('');
  }
  return {
    ...draft,
    tiles: draft.tiles.map((line) => line.map((sign) => followed(sign, () => true) ?? colorOf(sign) ?? '?')),
    queues: draft.queues.map((queue) => ({ ...queue, tiles: queueAfter(queue.tiles) })),
    drops: draft.drops.flatMap((drop) => {
      const piece = loose(drop.piece);
      return piece === null ? [] : { ...drop, piece };
    }),
    pieces: draft.pieces.map((piece) => withKey(piece, 'onBreak', piece.onBreak?.flatMap(effectAfter))),
  };
}

const itemsOf = ({ pieces }: Pick<Draft, 'pieces'>): string[] =>
  effectsOf(pieces).flatMap((effect) => (effect.do === 'give' ? effect.item : []));

/** Rewrites the names in goals, curtains, starters, the finale, the relics and other definitions. */
function withNamesFollowed(draft: Draft, old: Draft, changes: Changes): Draft {
  const names = new Map(changes.map(([from, to]) => [from.traits.name, to?.traits.name ?? null]));
  // An item that is no longer given has the name of one that is new, or is gone.
  const [had, has] = [old, draft].map((each) => [...itemsOf(each), ...each.buried.map(({ name }) => name)]);
  const fresh = has!.filter((item) => !had!.includes(item));
  for (const item of new Set(had)) if (!has!.includes(item)) names.set(item, fresh.shift() ?? null);
  const followed = (name: string): string[] => [names.has(name) ? (names.get(name) ?? []) : name].flat();
  const pieceNamed = (name?: string) => draft.pieces.find((each) => each.name === name);

  function goalAfter(goal: DraftGoal): DraftGoal[] {
    return followed(goal.subject).map((subject) => {
      const layer = names.has(goal.subject) && draft.layers.find(({ name }) => name === subject);
      const verb = layer && layer.spreads ? 'cover' : layer && goal.verb === 'cover' ? 'clear' : goal.verb;
      return { ...goal, verb, subject };
    });
  }
  function pieceAfter(piece: PieceDefinition): PieceDefinition {
    const [name] = piece.spreads ? followed(piece.spreads) : [];
    const grown = pieceNamed(name);
    return withKey(piece, 'spreads', grown && (grown.matches || isLarger(grown)) ? undefined : name);
  }
  // A pair may name a standard tile that is not in force.
  const partners = (list: readonly string[]): string[] =>
    list.flatMap((name) =>
      names.get(name) === null && STANDARD_SPECIALS.some((each) => each.name === name) ? name : followed(name),
    );
  function specialAfter(tile: SpecialTile): SpecialTile {
    const pairs = tile.pairs
      ?.map((pair) =>
        withKey({ ...pair, with: partners(pair.with) }, 'spreads', pair.spreads && partners(pair.spreads)),
      )
      .filter((pair) => pair.with.length > 0 && pair.spreads?.length !== 0);
    return withKey(tile, 'pairs', pairs);
  }
  const isInForce = (name: string): boolean => specialsOf(draft).some((each) => each.name === name);
  const waiting = pieceNamed(followed(draft.relics.piece)[0]);
  const goals = draft.goals.flatMap(goalAfter);
  const pieces = draft.pieces.map(pieceAfter);
  const { spreadOnlyIfDrawn: spreaders } = draft.otherKeys;
  const spreads = (name: string): boolean => pieces.every((piece) => piece.name !== name || piece.spreads);
  return {
    ...draft,
    pieces,
    specials:
      typeof draft.specials === 'boolean'
        ? draft.specials
        : draft.specials.map((each) => (typeof each === 'string' ? each : specialAfter(each))),
    goals: goals.length === 0 && draft.goals.length > 0 ? [usualGoalOf(draft)] : goals,
    curtains: draft.curtains.map((curtain) => ({
      ...curtain,
      opens: goalOf(goalAfter(draftGoalOf(curtain.opens))[0] ?? usualGoalOf(draft)) as Goal,
    })),
    starters: draft.starters.flatMap(followed).filter(isInForce),
    finale: draft.finale.flatMap(followed).filter(isInForce),
    relics: { ...draft.relics, piece: waiting?.falls && waiting.exits ? waiting.name : '' },
    otherKeys: Array.isArray(spreaders)
      ? { ...draft.otherKeys, spreadOnlyIfDrawn: spreaders.map(String).flatMap(followed).filter(spreads) }
      : draft.otherKeys,
  };
}

/** Makes all the changes at once, so two definitions may trade their marks. A piece's size and a layer's side stay. */
export function withChanges(draft: Draft, changes: Changes): Draft {
  const definitions = definitionsIn(draft).flatMap((each) => {
    const change = changes.find(([from]) => from.traits === each.traits);
    return change ? (change[1] ?? []) : each;
  });
  const maps = changes.flatMap(([from, to]) =>
    to?.list === 'layers' ? [[to.traits.name, draft.layerMaps[from.traits.name]!] as const] : [],
  );
  const next = withDefinitions(
    { ...draft, layerMaps: { ...draft.layerMaps, ...Object.fromEntries(maps) } },
    definitions,
  );
  return withNamesFollowed(withSignsFollowed(next, draft, changes), draft, changes);
}

/** Lays a piece of another size where each of the old began, if random tiles give it room. */
function withPieceResized(draft: Draft, from: Definition, to: Definition & { list: 'pieces' }): Draft {
  const cells = cellsIn(draft.tiles).filter(({ value }) => value.includes(markOf(from)!));
  const blocks = blocksOf(draft).filter((block) => signAt(draft, 'tiles', block)![0] === markOf(from));
  return (blocks.length > 0 ? blocks : cells).reduce(
    (next, { row, col }) => {
      const block = { row, col, size: to.traits.size ?? [1, 1] };
      const fits = cellsOf(block).every((cell) => signAt(next, 'tiles', cell) === '?');
      return fits ? withBlock(next, block, signFor(to, '', '')) : next;
    },
    withChanges(filled(draft, 'tiles', cells), [[from, to]]),
  );
}

/** Paints a layer again, by the rules that it now has. */
function withLayerRelaid(draft: Draft, { name, spreads }: LayerDefinition): Draft {
  const layer = ownLayer(name);
  const cells = cellsIn(draft.layerMaps[name]!).filter(({ value }) => value !== '.');
  return painted(filled(draft, layer, cells), layer, cells, (cell) => (spreads ? '1' : signAt(draft, layer, cell)!));
}

/** A match leaves the first special tile that it fits, so a new one goes where ours do not take all of its matches. */
function withAdded(draft: Draft, definition: Definition): Draft {
  const all = definitionsIn(draft);
  const { list, traits } = definition;
  const rank = (tile: object): number => STANDARD_SPECIALS.findIndex((each) => each === tile);
  const isLater = (other: Definition): boolean =>
    other.list === 'specials' && (rank(traits) === 0 || rank(other.traits) > Math.max(0, rank(traits)));
  const index = list === 'specials' && !traits.match?.shapes?.includes('square') ? all.findIndex(isLater) : -1;
  return withChanges(withDefinitions(draft, all.toSpliced(index < 0 ? all.length : index, 0, definition)), []);
}

/** Adds a definition, or puts it in place of the one called `oldName`. */
export function withDefinition(draft: Draft, to: Definition, oldName?: string): Draft {
  const from = oldName === undefined ? undefined : definitionOf(draft, oldName);
  if (from?.list !== to.list) return withAdded(draft, to);
  const sizeOf = ({ size = [1, 1] }: PieceDefinition): string => size.join();
  if (from.list === 'pieces' && to.list === 'pieces' && sizeOf(from.traits) !== sizeOf(to.traits)) {
    return withPieceResized(draft, from, to);
  }
  const next = withChanges(draft, [[from, to]]);
  return to.list === 'layers' ? withLayerRelaid(next, to.traits) : next;
}

export function withoutDefinition(draft: Draft, name: string): Draft {
  const definition = definitionOf(draft, name);
  return definition ? withChanges(draft, [[definition, null]]) : draft;
}

/** Brings a standard special tile into force. One of the level's own that has its mark gets another. */
export function withStandard(draft: Draft, traits: SpecialTile): Draft {
  const all = definitionsIn(draft);
  if (all.some((each) => each.traits === traits)) return draft;
  const clashing = all.find((each) => markOf(each) === traits.mark);
  const [mark = ''] = freeMarks('specials', all);
  const freed =
    clashing?.list === 'specials'
      ? withDefinition(draft, { ...clashing, traits: { ...clashing.traits, mark } }, clashing.traits.name)
      : draft;
  return withAdded(freed, { list: 'specials', traits });
}

/** Swaps a definition with the one before it. */
export function withRaised(draft: Draft, name: string): Draft {
  const all = definitionsIn(draft);
  const i = all.findIndex(({ traits }) => traits.name === name);
  return i > 0 ? withDefinitions(draft, all.toSpliced(i - 1, 2, all[i]!, all[i - 1]!)) : draft;
}
