import { backup } from './backup/feature';
import { checker } from './checker/feature';
import { home } from './home/feature';
import { lab } from './lab/feature';
import { levels } from './levels/feature';
import { campaign } from './puzzles/campaign/feature';
import { classic } from './puzzles/classic/feature';
import { expedition } from './puzzles/expedition/feature';
import { replay } from './puzzles/replay/feature';
import { stages } from './puzzles/stage/feature';
import type { Feature, Route } from './ui/feature';
import type { Address } from './ui/router.svelte';
import { war } from './war/feature';
import { workshop } from './workshop/feature';

/** Every part of the app, in the order of the home screen. */
const FEATURES: readonly Feature[] = [
  home,
  classic,
  campaign,
  expedition,
  stages,
  replay,
  levels,
  workshop,
  war,
  lab,
  checker,
  backup,
];

const ROUTES = FEATURES.flatMap(({ routes }) => routes);

export const HOME_CARDS = FEATURES.flatMap(({ homeCard }) => homeCard ?? []);

export const routeOf = (address: Address): Route | undefined =>
  ROUTES.find(({ alsoAt }) => alsoAt?.(address)) ?? ROUTES.find(({ path }) => path === address.path);
