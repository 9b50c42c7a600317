import { EDITIONS } from '@campus/battle';
import { expect, test } from 'vitest';
import { charmPictureOf } from '../art/pictures';
import { standInCharm } from '../art/stand-ins';
import { bossPictureOf, sceneOf, sitePictureOf } from './pictures';

const PORTRAITS = import.meta.glob('../art/units/boss-*.svg', { eager: true, query: '?url', import: 'default' });

test.each(EDITIONS)('every topic, site, charm and boss of edition $number has its picture', (edition) => {
  const { topics, charms, foes } = edition;
  const isDrawn = (boss) => bossPictureOf(edition, boss) === PORTRAITS[`../art/units/boss-${boss.id}.svg`];
  expect([
    ...Object.keys(topics).filter((topic) => !sceneOf(topic)),
    ...['battle', 'elite', 'camp', 'event', 'shop'].filter((kind) => !sitePictureOf(edition, { kind })),
    ...charms.filter(({ name }) => charmPictureOf(name) === standInCharm(name)),
    ...foes.filter((foe) => foe.kind === 'boss' && !isDrawn(foe)),
  ]).toEqual([]);
});
