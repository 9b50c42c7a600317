import type { Feature } from '../ui/feature';

export const home: Feature = { routes: [{ path: '/', load: () => import('./Home.svelte') }] };
