import { Clustering, type PairModel } from "./clustering.js";
import { PairFinder } from "./pairFinder.js";
import type { ResolverFactory } from "./resolver.js";
import { TableReader } from "./tableReader.js";
import type { Embed } from "./wordSpace.js";

/** The mention-pair resolver, with the linker's scores among its features or without them. */
export function pairResolver(model: PairModel, withLinker: boolean, newEmbedder?: () => Embed): ResolverFactory {
  return (source) => {
    const tables = new TableReader();
    const pairs = new PairFinder(source, withLinker, newEmbedder?.());
    const clustering = new Clustering(model);
    return { names: clustering.names, resolve: (table) => clustering.resolve(pairs.find(tables.read(table))) };
  };
}
