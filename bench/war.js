import { PICKUPS, simulate } from '@campus/war-engine';
import { checksum, measure } from './measure.js';

const KERNEL_GAMES = 300_000;
const READABLE_GAMES = 1500;

export function benchmark() {
  const rows = PICKUPS.map((pickup) => {
    const play = (engine, games) => simulate({ games, seed: 1, rules: { pickup }, engine });
    const kernel = measure(KERNEL_GAMES, () => play('kernel', KERNEL_GAMES));
    const readable = measure(READABLE_GAMES, () => play('readable', READABLE_GAMES));
    if (readable.checksum !== checksum(play('kernel', READABLE_GAMES))) {
      throw new Error(`The engines differ on ${pickup}.`);
    }
    return [
      pickup,
      { 'kernel games/s': kernel.perSecond, 'readable games/s': readable.perSecond, checksum: kernel.checksum },
    ];
  });
  return Object.fromEntries(rows);
}
