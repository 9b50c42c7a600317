export const NOT_LOADED = 'A part of the editor could not be loaded. Check the connection, and reload.';

/** Uses code that is not in the editor's first load. */
export function onDemand<Module>(
  loading: Promise<Module>,
  tell: (problem: string) => void,
  use: (module: Module) => void,
): void {
  void loading.then(use, () => tell(NOT_LOADED));
}
