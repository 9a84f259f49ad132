export const DEFAULT_PAGE_SIZE = 100;
export const MAX_PAGE_SIZE = 1000;
export const MAX_DEPTH = 15;
/** Links run in circles, so a shallow query can still multiply its pages into more than memory holds. */
export const MAX_OBJECTS = 250_000;
