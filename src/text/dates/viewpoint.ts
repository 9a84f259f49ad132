/** Where a document stands in time. */
export interface Viewpoint {
  /** The number of the document's day, if it has one. */
  readonly today: number | null;
  /** Whether a date that could lie either way lies ahead. */
  readonly future: boolean;
}
