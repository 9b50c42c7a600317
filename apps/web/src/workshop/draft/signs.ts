// The signs of pieces in a level file, which a draft must show even while the engine refuses it.
import { STANDARD_SPECIALS, type Level, type SpecialTile } from '@campus/match3-engine';
import type { Look } from '../../board/look';
import type { Position } from '../../board/scene.svelte';
import { MAX_SIDE, sizeOf, type Draft, type Signs } from './draft';

const KINDS: Readonly<Record<string, string>> = { '%': 'stone', '~': 'moss', $: 'relic' };

export function specialsOf({ specials }: Pick<Level, 'specials'>): readonly SpecialTile[] {
  if (typeof specials === 'boolean') return STANDARD_SPECIALS;
  return specials.map((each) =>
    typeof each === 'string' ? STANDARD_SPECIALS.find(({ name }) => name === each)! : each,
  );
}

export const hasColor = (sign: string): boolean => /^[A-Z?]/.test(sign);

/** A mark belongs to the letter before it, unless it is that of a tile with no colour. */
export function splitRow(row: string, specials: readonly SpecialTile[]): string[] {
  const marks = specials.flatMap(({ mark, takes }) => (takes === 'color' ? [] : `\\${mark}`)).join('');
  return row.replace(/\s/g, '').match(new RegExp(`[A-Z?][${marks}]?|.`, 'g'))!;
}

export function lookOfSign(sign: string, specials: readonly SpecialTile[]): Look {
  if (/\d/.test(sign)) return { kind: 'crate', color: null, hits: Number(sign) };
  const color = hasColor(sign) ? sign[0]! : null;
  const mark = sign.slice(color ? 1 : 0);
  const special = [...specials, ...STANDARD_SPECIALS].find((each) => each.mark === mark);
  return { kind: special?.name ?? KINDS[mark] ?? 'plain', color };
}

export function positionOf(draft: Draft): Position {
  const specials = specialsOf(draft);
  const grid = draft.tiles.map((line, row) =>
    line.map((sign, col) =>
      sign === '#' ? 'hole' : sign === '.' ? null : { id: row * MAX_SIDE + col, ...lookOfSign(sign, specials) },
    ),
  );
  const counts = (layer: Signs): number[][] => layer.map((line) => line.map((sign) => Number(sign) || 0));
  return { board: { ...sizeOf(draft), grid }, jelly: counts(draft.jelly), locks: counts(draft.locks), level: draft };
}
