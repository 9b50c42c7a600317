import { TILE_COLORS } from '@campus/battle';
import type { Tile } from '@campus/match3-engine';

const GEMS = import.meta.glob<string>('./gems/*.svg', { eager: true, query: '?url', import: 'default' });

/** A tile as CSS images: its kind, over its colour. */
export const imagesOf = ({ kind, color }: Pick<Tile, 'kind' | 'color'>): string =>
  [kind, TILE_COLORS[color ?? '']]
    .flatMap((name) => GEMS[`./gems/${name}.svg`] ?? [])
    .map((url) => `url("${url}")`)
    .join();
