import type { Feature } from '../../ui/feature';

export const replay: Feature = { routes: [{ path: '/replay', load: () => import('./Replay.svelte') }] };
