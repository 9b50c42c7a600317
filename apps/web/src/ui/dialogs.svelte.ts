/** How many dialogs are open. A game stands still behind one. */
export const dialogs = $state({ count: 0 });
