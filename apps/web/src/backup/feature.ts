import type { Feature } from '../ui/feature';

export const BACKUP = '#/backup';

export const backup: Feature = { routes: [{ path: '/backup', load: () => import('./Backup.svelte') }] };
