export const DEFAULT_PAGE_SIZE = 100;
export const MAX_PAGE_SIZE = 1000;
export const MAX_DEPTH = 15;
/** Links run in circles, so a shallow query can still multiply its pages into more than memory holds. */
export const MAX_OBJECTS = 250_000;
/** A document's text counts as one object for each so many characters. */
export const CHARACTERS_AN_OBJECT = 400;
export const MAX_NEIGHBOURHOOD_DEPTH = 3;
export const MAX_PATH_LENGTH = 6;
export const MAX_PATHS = 100;
export const MAX_DIMENSIONS = 3;
export const MAX_GROUPS = 10_000;
/** Of a query's text. A string is one token, however long. */
export const MAX_TOKENS = 15_000;
/** With each fragment written out wherever it is spread. */
export const MAX_SELECTIONS = 10_000;
/** Validation compares all fragments that meet, and all fields that fill one place in the answer, pair by pair. */
export const MAX_FRAGMENTS = 200;
export const MAX_REPEATS = 30;
export const MAX_COST = 1_000_000;
