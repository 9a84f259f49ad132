import { useLayoutEffect, useState } from "preact/hooks";

/** A value that the whole page shares. */
export class Cell<T> {
  private readonly watchers = new Set<(value: T) => void>();

  constructor(private current: T) {}

  get value(): T {
    return this.current;
  }

  set value(value: T) {
    this.current = value;
    for (const watcher of this.watchers) watcher(value);
  }

  watch(watcher: (value: T) => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }
}

export function useCell<T>(cell: Cell<T>): T {
  const [, show] = useState(cell.value);
  useLayoutEffect(() => {
    show(cell.value);
    return cell.watch(show);
  }, [cell]);
  return cell.value;
}
