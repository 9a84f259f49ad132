from collections.abc import Collection, Iterable

from scipy.cluster.hierarchy import DisjointSet


def chain_heads(keys: Collection[str], links: Iterable[tuple[str, str]]) -> dict[str, str]:
    """For each key, the first of all the keys that links join it to."""
    chains = DisjointSet(keys)
    for one, other in links:
        chains.merge(one, other)
    heads: dict[str, str] = {}
    return {key: heads.setdefault(chains[key], key) for key in keys}
