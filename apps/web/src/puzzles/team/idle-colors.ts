import type { Color } from '@campus/battle';
import { listed } from '@campus/input';

type Colored = readonly { readonly color: Color }[];

/** Tells of the board's colours with which nobody in the team attacks; undefined if there are none. */
export function idleColorsText(team: Colored, elements: Colored): string | undefined {
  const idle = elements.map(({ color }) => color).filter((color) => !team.some((unit) => unit.color === color));
  if (idle.length === 0) return undefined;
  return `Nobody in this team is ${listed(idle, 'or')}, so your ${listed(idle, 'and')} matches hit no one.`;
}
