// Lists of slots. To add a slot without a branch, it is always stored and the size grows by 0 or 4 bytes, so each list
// has room for one entry too many. A slot's address is a multiple of 64, so an entry may carry a flag in its low bits.
import { SLOT_COUNT, SPARE_SLOTS } from './slot';

export const PLAYING_LIST = memory.data(4 * SLOT_COUNT + 4, 4);
/** The games that are at a tie, or that have no room for a round. */
export const HALTED_LIST = memory.data(4 * SLOT_COUNT + 4, 4);
/** Those of them whose war is a single one. */
export const DECIDED_LIST = memory.data(4 * SLOT_COUNT + 4, 4);
/** The games in which a hand may need its discard pile. */
export const REFILL_LIST = memory.data(4 * SLOT_COUNT + 4, 4);
export const SPARE_LIST = memory.data(4 * SPARE_SLOTS, 4) as i32;
