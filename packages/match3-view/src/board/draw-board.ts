// The layers of a board, from the floor up. All but the grid are for the eye alone.
import type { Cell, Curtain, Move } from '@campus/match3-engine';
import { blockOf, cellsIn, isSameCell, keyOf } from '../cells';
import { prefersReducedMotion } from '../dom/element';
import { h, type Child, type Props, type Tag } from '../dom/render';
import type { PictureSet } from '../pictures/picture-set';
import { isGoing, type Contents, type Sprite } from './contents';
import { drawMarker, type Marker } from './markers';
import { translationOf, animateMotion } from './motion';
import { cellName } from './summary';

/** What a game says of a cell, in place of what the board would. */
export interface CellNotes {
  /** For screen readers. The row and the column are added. */
  readonly name?: string | undefined;
  /** Its tooltip. */
  readonly title?: string | undefined;
  /** Names to style it by, as `match3-board::part(name)`. Anything but a text is left out. */
  readonly parts?: readonly unknown[] | undefined;
}

export const layer = (name: string, ...children: Child[]): Tag =>
  h(`div.layer.${name}`, { part: name, 'aria-hidden': 'true' }, children);

/** An SVG path over some cells, in which a cell is one unit. */
export const squaresOf = (cells: readonly Cell[]): string =>
  cells.map(({ row, col }) => `M${col} ${row}h1v1h-1z`).join('');

const sizeStyleOf = (size?: readonly number[]): string => (size ? `--_tall:${size[0]};--_wide:${size[1]};` : '');

/** A box over a cell, or over a block of cells. */
export const boxAt = (
  selector: string,
  { row, col, size }: Cell & { size?: readonly number[] | undefined },
  props: Props,
  ...children: Child[]
): Tag =>
  h(
    `${selector}.box`,
    {
      ...props,
      style: `--_row:${row};--_col:${col};${sizeStyleOf(size)}${(props.style as string | undefined) ?? ''}`,
    },
    children,
  );

/** The rim is the stroke of every cell, of which the fill leaves only the outline. */
export function drawFloor({ state: { board } }: Contents): Tag {
  const cells = cellsIn(board.grid).filter(({ value }) => value !== 'hole');
  const d = squaresOf(cells);
  return h(
    'svg.floor',
    { viewBox: `0 0 ${board.cols} ${board.rows}`, 'aria-hidden': 'true' },
    ['shadow', 'rim', 'even'].map((name) => h(`path.${name}`, { d })),
    h('path.odd', { d: squaresOf(cells.filter(({ row, col }) => (row + col) % 2 === 1)) }),
  );
}

/** Of a cell's layers, the one that goes first is on top. */
export function drawGround(contents: Contents, pictures: PictureSet, markers: readonly Marker[]): Tag {
  const buried = contents.buried.map((thing) => {
    const picture = pictures.draw({ kind: thing.name, size: thing.size }, true);
    const tag = !pictures.has({ kind: thing.name }) && !contents.isHidden(thing) && pictures.legend.name(thing.name);
    return boxAt(
      'div.buried',
      thing,
      { key: `${keyOf(thing)} ${thing.name}`, part: 'buried' },
      picture,
      tag && h('span.tag', {}, tag),
    );
  });
  const layers = cellsIn(contents.state.board.grid).map((cell) => {
    const stack = contents.layersAt('under', cell).map((each) => pictures.draw(each, contents.isHidden(cell)));
    return stack.length > 0 && boxAt('div.stack', cell, {}, stack.reverse());
  });
  const tracks = markers.map(
    (marker) => marker.kind === 'belt' && boxAt(`div.track.${marker.flow}`, marker, { part: 'belt' }),
  );
  return layer('ground', tracks, buried, layers);
}

interface GridView {
  readonly markers: readonly Marker[];
  readonly picked: Cell | null | undefined;
  readonly focused: Cell;
  readonly hint: readonly Cell[];
  readonly isBusy: boolean;
  readonly isOpen: boolean;
  readonly describe: ((cell: Cell, name: string) => CellNotes | undefined) | null;
}

/** The cells: all of the board's input, and all that assistive technology sees. */
export function drawGrid(contents: Contents, { legend }: PictureSet, view: GridView): Tag {
  const markers = new Map<string, Marker[]>();
  for (const marker of view.markers) markers.set(keyOf(marker), [...(markers.get(keyOf(marker)) ?? []), marker]);
  const drawCell = (cell: Cell): Tag => {
    const own = cellName(contents, legend, cell, markers.get(keyOf(cell)));
    const { name = own, title, parts = [] } = view.describe?.(cell, own) ?? {};
    const isAmong = (cells: readonly Cell[]): boolean => cells.some((each) => isSameCell(each, cell));
    const isPicked = isSameCell(view.picked, cell);
    const states = [
      contents.isHole(cell) && 'hole',
      isPicked && 'picked',
      isAmong(view.hint) && 'hinted',
      isAmong(contents.marks) && 'marked',
    ];
    // A larger piece or a curtain would hide its cells' marks.
    const isRaised = contents.spriteAt(cell)?.tile.size ?? contents.isHidden(cell);
    return h('div', {
      role: 'gridcell',
      part: ['cell', ...states, ...parts].filter((each) => each && typeof each === 'string').join(' '),
      class: [isRaised && 'isRaised'],
      title,
      tabindex: isSameCell(view.focused, cell) ? 0 : -1,
      'data-row': cell.row,
      'data-col': cell.col,
      'aria-label': `${name}, ${legend.placeName(cell)}`,
      'aria-selected': String(isPicked),
    });
  };
  return h(
    'div',
    {
      role: 'grid',
      part: 'grid',
      'aria-label': legend.words.board,
      'aria-busy': String(view.isBusy),
      class: [view.isOpen && 'isOpen'],
    },
    contents.state.board.grid.map((line, row) =>
      h(
        'div',
        { role: 'row' },
        line.map((_, col) => drawCell({ row, col })),
      ),
    ),
  );
}

/** The two tiles of an aimed swap lean towards each other. */
function placeOf(sprite: Sprite, aimed: Move | null): string {
  if (sprite.flight && !prefersReducedMotion()) return sprite.flight;
  const partner = isSameCell(aimed?.from, sprite) ? aimed!.to : isSameCell(aimed?.to, sprite) ? aimed!.from : sprite;
  const leaning = (axis: keyof Cell): number => sprite[axis] + 0.16 * (partner[axis] - sprite[axis]);
  return translationOf({ row: leaning('row'), col: leaning('col') });
}

/** A cover is drawn on its piece, and so goes wherever that does. */
export function drawPieces(contents: Contents, pictures: PictureSet, aimed: Move | null, speed: number): Tag {
  const sprites = contents.sprites.flatMap((sprite) => {
    const { tile, pose, motion } = sprite;
    if (contents.isHidden(sprite)) return [];
    const covers = isGoing(sprite) ? [] : contents.layersAt('over', sprite);
    return h(
      'div.sprite',
      {
        key: tile.id,
        part: 'piece',
        class: [pose, motion && 'isMoving'],
        style: `${sizeStyleOf(tile.size)}translate:${placeOf(sprite, aimed)}`,
        ref: (element) => animateMotion(element, prefersReducedMotion() ? undefined : motion, speed),
      },
      h('div.body', {}, pictures.draw(tile)),
      covers.map((cover) => h('div.cover', {}, pictures.draw(cover))),
    );
  });
  return layer('pieces', sprites);
}

/** Each closed curtain, with what opens it. One that has no state, as in an editor, can be seen through. */
export function drawCurtains(contents: Contents, pictures: PictureSet): Child {
  const { legend } = pictures;
  const drawCurtain = (curtain: Curtain, i: number): Tag => {
    const { opens, size } = curtain;
    const state = contents.curtains[i];
    const thing = legend.goalThing(opens);
    const left = state?.left ?? ('score' in opens ? opens.score : 'count' in opens ? opens.count : undefined);
    const cloth = blockOf(curtain, size).map((cell) => !contents.isHole(cell) && boxAt('i', cell, { part: 'curtain' }));
    const isPictured = thing && size[0]! * size[1]! > 1;
    // A level's own name has no plural, so a picture says it better.
    const isMute = isPictured && !('cover' in opens) && legend.ownNamed(thing.kind) && pictures.has(thing);
    const sign = h(
      'p',
      {},
      isPictured && h('span.small', {}, pictures.draw(thing, true)),
      h('b', {}, left === undefined ? legend.words.all : legend.words.number(left)),
      ' ',
      !isMute && h('span', {}, legend.goalName(opens)),
    );
    return h(
      'div.layer.curtain',
      { class: [state?.open && 'isDrawn', !state && 'isTranslucent'], 'aria-hidden': 'true' },
      cloth,
      boxAt('div', curtain, {}, sign),
    );
  };
  return contents.level.curtains?.map(drawCurtain);
}

export const drawMarkers = (markers: readonly Marker[]): Tag =>
  layer(
    'markers',
    markers.map((marker) => boxAt('div', marker, { part: 'marker' }, drawMarker(marker))),
  );
