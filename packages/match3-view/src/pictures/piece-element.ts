import { drawMarker, type Marker } from '../board/markers';
import { ViewElement } from '../dom/element';
import { h, type Child } from '../dom/render';
import type { Definitions, Thing } from '../legend';
import type { Translation } from '../words';
import { pictureSetCache, type Skin } from './picture-set';
import pictureStyles from './pictures.css?inline';

const STYLES = `:host { display: inline-block; flex: none; width: 2em; aspect-ratio: 1; vertical-align: middle }
.root { width: 100%; aspect-ratio: 1 }`;

/** `<match3-piece>`: one picture, for a game's own list of goals, its help or its palette. Screen readers pass it over. */
export class Match3Piece extends ViewElement {
  /** @internal */
  static readonly observedAttributes = ['name'];

  /** Whatever a goal can name, such as `R`, `crates` or `teacup`; or a booster. Also an attribute. */
  declare name: string | null;
  /** In place of `name`: a piece with its count, and with its name if it has no picture. */
  declare piece: Thing | null;
  /** In place of `name`: a sign of the board's. */
  declare marker: (Pick<Marker, 'kind'> & Partial<Marker>) | null;
  /** The level that defines it. */
  declare level: Definitions;
  /** A game's own pictures. */
  declare skin: Skin;
  /** For the name of a `piece` that has no picture. */
  declare words: Translation;

  readonly #picturesOf = pictureSetCache(this.update);

  /** Use the tag, or `document.createElement`. */
  constructor() {
    super(pictureStyles, STYLES);
  }

  /** @internal */
  protected draw(): Child {
    const { name, piece, marker } = this;
    const pictures = this.#picturesOf(this.level, this.skin, this.words);
    const picture = marker
      ? drawMarker(marker)
      : piece
        ? pictures.draw(piece)
        : name && pictures.draw(pictures.legend.thing(name), true);
    return h('span.root', { 'aria-hidden': 'true' }, picture);
  }
}

Match3Piece.define('match3-piece', { name: null, piece: null, marker: null, level: {}, skin: {}, words: {} });
