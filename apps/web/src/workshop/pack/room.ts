const PROBE = 'campus: is there room?';

/** Whether so many more characters can be stored. Browsers differ in their limits and tell none, so it tries. */
export function roomFor(characters: number): boolean {
  try {
    localStorage.setItem(PROBE, `0${' '.repeat(characters)}`);
    localStorage.removeItem(PROBE);
    return true;
  } catch {
    return false;
  }
}
