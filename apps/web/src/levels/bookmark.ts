import type { Bookmark } from '../ui/feature';
import { resume as resumeDaily } from './daily/saves';
import { bookmark as gameBookmark } from './game/saves';

/** A level of the game comes first, since the level of the day has a link of its own. */
export function bookmark(): Bookmark {
  const { resume, record } = gameBookmark();
  return { resume: resume ?? resumeDaily(), record };
}
