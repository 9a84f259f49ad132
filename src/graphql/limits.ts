export const DEFAULT_PAGE_SIZE = 100;
export const MAX_PAGE_SIZE = 1000;
export const MAX_DEPTH = 15;
/** Links run in circles, so a shallow query can still multiply its pages into more than memory holds. */
export const MAX_OBJECTS = 250_000;
export const MAX_NEIGHBOURHOOD_DEPTH = 3;
export const MAX_PATH_LENGTH = 6;
export const MAX_PATHS = 100;
export const MAX_DIMENSIONS = 3;
export const MAX_GROUPS = 10_000;
