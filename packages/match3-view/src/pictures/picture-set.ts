import type { Boosters } from '@campus/match3-engine';
import { h, type Child, type Tag } from '../dom/render';
import { hueOf, Legend, lookUp, type Definitions, type Own, type Thing } from '../legend';
import type { Translation } from '../words';
import { ART, BLANKS, GEMS, HUES } from './art';
import { drawItem, drawLayer, drawPiece, drawReach, label } from './placeholders';

/**
 * A game's own pictures, by a colour's letter or by the name of a piece, a special tile, a layer, an item or a booster.
 *
 * - An address is one picture. For what has a colour, it is laid over that colour's picture.
 * - A list has one for each count of hits or layers left, from 1.
 * - An object has a whole picture for each colour's letter.
 */
export type Skin = Readonly<Record<string, string | readonly string[] | Readonly<Record<string, string>>>>;

interface Found {
  readonly url: string;
  /** Whether it shows the thing's count, or its colour, by itself. */
  readonly tells?: 'count' | 'color' | undefined;
}

/** From so many moves on, a countdown is urgent. */
const FEW_MOVES = 3;

const isList = (entry: Skin[string]): entry is readonly string[] => Array.isArray(entry);

/** Draws the things of one level in one skin. */
export class PictureSet {
  readonly legend: Legend;
  readonly #skin: Skin;
  readonly #changed: () => void;
  readonly #drawn = new Map<string, Tag>();
  /** A skin's picture that does not load gives way to ours, so that no piece is unseen. */
  readonly #broken = new Set<string>();

  constructor(legend: Legend, skin: Skin, changed: () => void) {
    this.legend = legend;
    this.#skin = skin;
    this.#changed = changed;
  }

  /** It fills its parent. `isBare` leaves out a name and a count, where those stand beside it. */
  draw(thing: Thing, isBare = false): Tag {
    const { kind, color, hits, countdown, size } = thing;
    const key = [kind, color, hits, countdown, size, isBare].join();
    if (!this.#drawn.has(key)) this.#drawn.set(key, this.#drawAnew(thing, isBare));
    return this.#drawn.get(key)!;
  }

  /** A level may call a piece of its own `hammer`, and the booster keeps its picture. */
  booster(name: keyof Boosters): Tag {
    const found = this.#find(name, { kind: name }, false);
    return h('span.picture', {}, found && this.#image(found.url));
  }

  /** Whether the skin or our art has a picture by its name. */
  has(thing: Thing): boolean {
    return this.#find(thing.kind, thing) !== undefined;
  }

  #find(name: string, { hits, color }: Thing, isOwn = Boolean(this.legend.ownNamed(name))): Found | undefined {
    const given = lookUp(this.#skin, name);
    // What a level defines may have the name of one of our pictures.
    const ours = isOwn ? undefined : lookUp(ART, name);
    const pick = (entry: Skin[string] | undefined): Found | undefined => {
      if (!entry || typeof entry === 'string') return entry ? { url: entry } : undefined;
      if (!isList(entry)) {
        const url = color === '?' ? Object.values(entry)[0] : lookUp(entry, color ?? '');
        return url ? { url, tells: 'color' } : undefined;
      }
      // With no count, a skin's is shown whole, and ours at its most typical.
      const count = hits ?? (entry === ours ? Math.ceil(entry.length / 2) : entry.length);
      const url = entry[Math.min(count, entry.length) - 1];
      return url ? { url, tells: count <= entry.length ? 'count' : undefined } : undefined;
    };
    return [pick(given), pick(ours)].find((found) => found && !this.#broken.has(found.url));
  }

  #image(url: string, style?: string): Tag {
    const onerror = (): void => {
      if (this.#broken.has(url)) return;
      this.#broken.add(url);
      this.#drawn.clear();
      this.#changed();
    };
    return h('img', {
      key: url,
      src: url,
      alt: '',
      draggable: 'false',
      class: [GEMS.has(url) && 'gem'],
      style,
      onerror,
    });
  }

  /** A letter with no gem of its own is a tablet that bears it. */
  #drawColor(color: string): Child {
    const found = this.#find(color, { kind: 'plain' });
    if (found) return this.#image(found.url);
    return [this.#image(BLANKS.rune, `filter:hue-rotate(${hueOf(color.charCodeAt(0))}deg)`), h('b.letter', {}, color)];
  }

  #drawAnew(thing: Thing, isBare: boolean): Tag {
    const { kind, color, hits, countdown, size = [1, 1] } = thing;
    const own = this.legend.ownNamed(kind);
    const found = kind === 'plain' ? undefined : this.#find(kind, thing);
    const count = countdown ?? (found?.tells === 'count' || hits === 1 ? undefined : hits);
    const props = { 'data-kind': kind, 'data-color': color ?? undefined, 'data-count': countdown ?? hits };
    const tint = lookUp(HUES, color ?? '');
    return h(
      'span.picture',
      {
        ...props,
        class: [own?.is === 'layer' && own.traits.lies],
        style: `--_side:${Math.min(...size)};${tint === undefined ? '' : `--_glow:hsl(${tint} 100% 65%)`}`,
      },
      color && found?.tells !== 'color' && this.#drawColor(color),
      found ? this.#image(found.url) : kind !== 'plain' && this.#placeholder(thing, own, isBare),
      !isBare &&
        count !== undefined &&
        h('b.count', { class: [countdown !== undefined && count <= FEW_MOVES && 'isDue'] }, `${count}`),
    );
  }

  #placeholder(thing: Thing, own: Own | undefined, isBare: boolean): Child {
    const text = this.legend.name(thing.kind);
    const name = !isBare && label(text, thing.size?.[1]);
    if (own?.is === 'layer') return [drawLayer(own), own.traits.lies === 'over' && name];
    if (own?.is === 'piece') return [drawPiece(own, thing, text, (color) => this.#drawColor(color)), name];
    if (own?.is !== 'special') return [drawItem(own?.hue ?? 0), name];
    const { takes, colored, mark } = own.traits;
    if (takes === 'color') return [this.#image(BLANKS.ownOrb), h('b.letter.light', {}, mark)];
    if (colored !== false) return [this.#image(BLANKS.ownSpecial), h('b.letter.light.corner', {}, mark)];
    // Only its mark tells it from another that does the same.
    const doing = ({ traits }: Own): string =>
      'takes' in traits ? [traits.takes, traits.colored, traits.seeks ?? 0].join() : '';
    const hasTwin = this.legend.own.some((each) => each !== own && doing(each) === doing(own));
    return drawReach(takes, own.traits.seeks, hasTwin ? mark : undefined);
  }
}

/** Gives the same set for as long as the level's definitions, the skin and the words are the same objects. */
export function pictureSetCache(
  changed: () => void,
): (level: Definitions | undefined, skin: Skin, words: Translation) => PictureSet {
  let last: { readonly given: readonly unknown[]; readonly pictures: PictureSet } | undefined;
  return (level, skin, words) => {
    const given = [level?.pieces, level?.layers, level?.specials, level?.buried, skin, words];
    if (!last || given.some((each, i) => each !== last!.given[i])) {
      last = { given, pictures: new PictureSet(new Legend(level, words), skin, changed) };
    }
    return last.pictures;
  };
}
