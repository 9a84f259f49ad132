import type { ComponentChildren, VNode } from "preact";

interface Props {
  readonly label: string;
  readonly columns: readonly string[];
  readonly class?: string;
  readonly children: ComponentChildren;
}

export function Table({ label, columns, class: kind = "", children }: Props): VNode {
  return (
    <table class={`card rows ${kind}`} aria-label={label}>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}
