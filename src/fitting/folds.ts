/** Deals a corpus into folds for cross-validation: document k is in fold k modulo `count`. */
export class Folds {
  constructor(readonly count: number) {}

  /** The fold of document k. */
  of(k: number): number {
    return k % this.count;
  }

  /** A model for each fold. `isOutside` is the filter for the documents that it may learn from. */
  fitEach<Model>(fit: (isOutside: (document: unknown, k: number) => boolean) => Model): Model[] {
    return Array.from({ length: this.count }, (_, fold) => fit((_, k) => this.of(k) !== fold));
  }

  /** The other documents of k's fold, from the next one round to the one before. */
  *mates<Document>(documents: readonly Document[], k: number): Generator<Document> {
    for (let later = k + this.count; later < documents.length; later += this.count) yield documents[later]!;
    for (let earlier = this.of(k); earlier < k; earlier += this.count) yield documents[earlier]!;
  }
}
