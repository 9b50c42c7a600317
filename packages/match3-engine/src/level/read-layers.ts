// The rows of a level file that lie over or under its tiles.
import { listed, plural, shown, suggestion } from '@campus/input';
import { describeCell } from '../board';
import { cellOf, HOLE, placeOf } from '../field/codes';
import type { Field } from '../field/field';
import type { Gravity } from '../field/paths';
import { LayerGrid, isStandard, maxCountOf, type CompiledBuried } from './ground';
import type { Buried, Level } from './level';
import { refuse, refuseCell } from './mistake';
import { readBlock } from './read-cells';
import { checkWidths } from './read-tiles';

const ARROWS: Readonly<Record<string, Gravity>> = { v: 'down', '^': 'up', '<': 'left', '>': 'right' };

/** The signs of some rows, by place, but for their dots. */
function signsOf(
  text: readonly string[] | undefined,
  path: readonly string[],
  field: Field,
  known: readonly string[],
): Map<number, string> {
  const rows = text?.map((line) => [...line.replace(/\s/g, '')]) ?? [];
  if (text && rows.length !== field.rows) {
    refuse(path, `it has ${plural(rows.length, 'row')}, but tiles has ${field.rows}.`);
  }
  checkWidths(path, rows, field.cols, 'those of tiles have');
  const signs = new Map<number, string>();
  rows.forEach((line, row) =>
    line.forEach((sign, col) => {
      if (sign === '.') return;
      if (!known.includes(sign)) {
        refuseCell(path, { row, col }, `${shown(sign)} is unknown. Use ${listed(['.', ...known])}.`);
      }
      signs.set(placeOf(row, col), sign);
    }),
  );
  return signs;
}

/** Covers the field's pieces too. */
export function readLayers(level: Level, field: Field): LayerGrid {
  const { layers } = field.pieces;
  const own = level.layers.map(({ name }) => name);
  for (const name of Object.keys(level.layerMaps).filter((key) => !own.includes(key))) {
    const hasKey = layers.some((layer) => layer.name === name);
    const advice = own.length > 0 ? suggestion(name, own) : 'Define it there.';
    const problem = hasKey ? `draw ${name} under its own key.` : `layers has no ${shown(name)}. ${advice}`;
    refuse(['layerMaps', name], problem);
  }

  const layerGrid = new LayerGrid(field);
  const maps = new Map(Object.entries({ ...level.layerMaps, jelly: level.jelly, locks: level.locks }));
  for (const layer of layers) {
    const path = isStandard(layer) ? [layer.name] : ['layerMaps', layer.name];
    const counts = Array.from({ length: maxCountOf(layer) }, (_, i) => String(i + 1));
    for (const [place, sign] of signsOf(maps.get(layer.name), path, field, counts)) {
      const fault = layerGrid.faultOf(layer, place);
      if (fault) refuseCell(path, cellOf(place), fault);
      layerGrid.set(layer, place, Number(sign));
    }
  }
  layerGrid.buried = level.buried.map((buried, index) => readBuried(field, buried, index));
  return layerGrid;
}

function readBuried(field: Field, buried: Buried, index: number): CompiledBuried {
  const places = readBlock(field, buried, ['buried', index]);
  const hole = places.find((place) => field.codes[place] === HOLE);
  if (hole !== undefined) refuse(['buried', index], `${describeCell(cellOf(hole))} is a hole.`, cellOf(hole));
  return { index, places };
}

/** The cells that have a gravity of their own. */
export function readFlow({ flow }: Level, field: Field): Map<number, Gravity> {
  const signs = signsOf(flow, ['flow'], field, Object.keys(ARROWS));
  return new Map([...signs].map(([place, sign]) => [place, ARROWS[sign]!]));
}
