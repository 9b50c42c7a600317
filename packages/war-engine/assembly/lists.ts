// Lists of slots. To add a slot without a branch, it is always stored and the size grows by 0 or 4 bytes, so each list
// has room for one entry too many.
import { SLOT_COUNT } from './slot';

export const PLAYING_LIST = memory.data(4 * SLOT_COUNT + 4, 4);
export const WAR_LIST = memory.data(4 * SLOT_COUNT + 4, 4);
export const STOP_LIST = memory.data(4 * SLOT_COUNT + 4, 4);
export const REFILL_LIST = memory.data(4 * SLOT_COUNT + 4, 4);
