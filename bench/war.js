import { PICKUPS, playGame, simulate } from '@campus/war-engine';
import { checksum, measure } from './measure.js';

const KERNEL_GAMES = 300_000;
const READABLE_GAMES = 1500;
const SINGLE_GAMES = 30_000;

const RULE_SETS = [
  ...PICKUPS.map((pickup) => [pickup, { pickup }]),
  ['high-first against latest-first', { pickups: ['high-first', 'latest-first'] }],
  ['lowestBeatsHighest', { lowestBeatsHighest: true }],
  ['four players', { players: 4 }],
];

function batchRow([name, rules]) {
  const play = (engine, games) => simulate({ games, seed: 1, rules, engine });
  const kernel = measure(KERNEL_GAMES, () => play('kernel', KERNEL_GAMES));
  const readable = measure(READABLE_GAMES, () => play('readable', READABLE_GAMES));
  if (readable.checksum !== checksum(play('kernel', READABLE_GAMES))) throw new Error(`The engines differ on ${name}.`);
  return [
    name,
    { 'kernel games/s': kernel.perSecond, 'readable games/s': readable.perSecond, checksum: kernel.checksum },
  ];
}

export function benchmark() {
  const single = measure(SINGLE_GAMES, () =>
    Array.from({ length: SINGLE_GAMES }, (_, gameIndex) => playGame({ seed: 1, gameIndex })),
  );
  return {
    ...Object.fromEntries(RULE_SETS.map(batchRow)),
    playGame: { 'kernel games/s': single.perSecond, checksum: single.checksum },
  };
}
