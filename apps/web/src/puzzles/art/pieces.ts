import { TILE_COLORS, type Color } from '@campus/battle';
import type { Skin } from '@campus/match3-view/board';
import barrel1 from './pieces/barrel-1.svg';
import barrel2 from './pieces/barrel-2.svg';
import chest1 from './pieces/chest-1.svg';
import chest2 from './pieces/chest-2.svg';
import coin from './pieces/coin.svg';
import ice1 from './pieces/ice-1.svg';
import ice2 from './pieces/ice-2.svg';
import timeBomb from './pieces/time-bomb.svg';
import toadstool from './pieces/toadstool.svg';

export const COIN = coin;

/** The obstacles that the view has no picture of. A list goes by the hits that are left. */
export const OBSTACLE_SKIN: Skin = {
  barrel: [barrel1, barrel2],
  chest: [chest1, chest2],
  ice: [ice1, ice2],
  'time-bomb': timeBomb,
  toadstool,
};

export const letterOf = (color: Color): string => Object.keys(TILE_COLORS).find((key) => TILE_COLORS[key] === color)!;

/** For a battle whose tiles of that colour are coins, if any are. */
export const skinWith = (coins: Color | undefined): Skin =>
  coins ? { ...OBSTACLE_SKIN, [letterOf(coins)]: COIN } : OBSTACLE_SKIN;
