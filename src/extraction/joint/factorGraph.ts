/** The domains of one candidate's variables. */
export interface Domains {
  /** How many values its type may take. */
  readonly types: number;
  /** Earlier candidates. Value `k + 1` of its link is the `k`th of these, and 0 is a new event. */
  readonly antecedents: readonly number[];
}

/**
 * Numbers the cells of every factor's table, so that scores, costs and marginals are each one flat array.
 * An assignment's score is the sum of the cells that it picks: for each candidate, one of each table.
 */
export class FactorGraph {
  readonly cells: number;
  private readonly starts: number[] = [];
  private readonly pairStarts: number[][] = [];

  constructor(readonly nodes: readonly Domains[]) {
    let cells = 0;
    for (const { types, antecedents } of nodes) {
      this.starts.push(cells);
      cells += 3 * (types + antecedents.length + 1);
      const starts: number[] = [];
      for (const earlier of antecedents) {
        starts.push(cells);
        cells += types * nodes[earlier]!.types;
      }
      this.pairStarts.push(starts);
    }
    this.cells = cells;
  }

  type(node: number, type: number): number {
    return this.starts[node]! + 3 * type;
  }

  typeAndAnaphor(node: number, type: number, anaphor: number): number {
    return this.type(node, type) + 1 + anaphor;
  }

  link(node: number, link: number): number {
    return this.starts[node]! + 3 * (this.nodes[node]!.types + link);
  }

  linkAndAnaphor(node: number, link: number, anaphor: number): number {
    return this.link(node, link) + 1 + anaphor;
  }

  /** The types at both ends of a link, which count only where that link is chosen. A new event has no such table. */
  linkAndTypes(node: number, link: number, type: number, earlierType: number): number {
    return this.pairStarts[node]![link - 1]! + earlierType * this.nodes[node]!.types + type;
  }
}
