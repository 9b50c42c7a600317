export const BASICS = 'Basics';

/** Where the help is open: the name of a page, or the id of a topic. */
export const help = $state<{ at: string | null }>({ at: null });
