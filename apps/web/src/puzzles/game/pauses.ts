import { check, Store } from '../../storage/store.svelte';

const pauses = new Store<{ saves: readonly string[] }>({
  format: { name: 'campus-pauses', version: 1 },
  title: 'list of paused games',
  area: 'sessionStorage',
  read: (stored) => ({ saves: check.list('saves', stored.saves).map((name) => check.text('A save', name)) }),
});

/** Whether this tab has paused the game in the save of that name. */
export const wasPaused = (save: string): boolean => pauses.current?.saves.includes(save) ?? false;

export function rememberPause(save: string, isPaused: boolean): void {
  if (isPaused === wasPaused(save)) return;
  const saves = pauses.current?.saves ?? [];
  pauses.update(() => ({ saves: isPaused ? [...saves, save] : saves.filter((each) => each !== save) }));
}
