// The pictures that any battle may show. Each is the file of its name, in the folder of its kind.
import { CLASSIC, TILE_COLORS, type Color, type Fighter, type Unit } from '@campus/battle';
import type { Skin } from '@campus/match3-view/board';
import { standInCharm, standInPortrait, type PortraitSubject } from './stand-ins';

const URLS = import.meta.glob<string>('./{charms,emblems,pieces,realms,units}/*.svg', {
  eager: true,
  query: '?url',
  import: 'default',
});

const urlOf = (folder: string, name: string): string | undefined => URLS[`./${folder}/${name}.svg`];

const fileNameOf = (name: string): string => name.toLowerCase().replaceAll(' ', '-');

export const charmPictureOf = (name: string): string => urlOf('charms', fileNameOf(name)) ?? standInCharm(name);

/** The picture of a condition, a realm rule or the like. */
export const emblemOf = (name: string): string => urlOf('emblems', name)!;

/** A CSS image of the realm of a style. */
export const backdropOf = (style: string): string => `url("${urlOf('realms', style)}")`;

/** A boss may have its own, and another for its second phase. Any other unit has that of its kind, or a stand-in. */
export function portraitOf(unit: PortraitSubject & Pick<Unit, 'style' | 'element'>, isSecondPhase = false): string {
  const { name, role, style, element, color } = unit;
  const boss = `boss-${fileNameOf(name)}`;
  // A stage may give one of our elements another colour.
  const isRecolored = CLASSIC.elements.some((ours) => ours.name === element && ours.color !== color);
  const files = isRecolored ? [] : [isSecondPhase ? `${boss}-enraged` : boss, boss, `${role}-${style}-${element}`];
  return files.map((file) => urlOf('units', file)).find(Boolean) ?? standInPortrait(unit, isSecondPhase);
}

export const isEnraged = ({ conditions }: Fighter): boolean => conditions.some(({ kind }) => kind === 'enraged');

const piece = (name: string): string => urlOf('pieces', name)!;

export const COIN = piece('coin');

/** The obstacles that the view has no picture of. A list goes by the hits that are left. */
export const OBSTACLE_SKIN: Skin = {
  barrel: [piece('barrel-1'), piece('barrel-2')],
  chest: [piece('chest-1'), piece('chest-2')],
  ice: [piece('ice-1'), piece('ice-2')],
  'time-bomb': piece('time-bomb'),
  toadstool: piece('toadstool'),
};

export const letterOf = (color: Color): string => Object.keys(TILE_COLORS).find((key) => TILE_COLORS[key] === color)!;

/** For a battle whose tiles of that colour are coins, if any are. */
export const skinWith = (coins: Color | undefined): Skin =>
  coins ? { ...OBSTACLE_SKIN, [letterOf(coins)]: COIN } : OBSTACLE_SKIN;
