import type { VNode } from "preact";

interface Props {
  readonly label: string;
  readonly tabs: Readonly<Record<string, string>>;
  readonly chosen: string;
  readonly address: (tab: string) => string;
}

/** Links to the parts of a view. */
export function Tabs({ label, tabs, chosen, address }: Props): VNode {
  return (
    <div class="tabs">
      <nav aria-label={label}>
        {Object.entries(tabs).map(([tab, text]) => (
          <a key={tab} href={address(tab)} aria-current={tab === chosen ? "true" : undefined}>
            {text}
          </a>
        ))}
      </nav>
    </div>
  );
}

/** The key of `options` that an address names, or else the first. */
export function oneOf<Key extends string>(options: Readonly<Record<Key, unknown>>, given: string | undefined): Key {
  const keys = Object.keys(options) as Key[];
  return keys.find((key) => key === given) ?? keys[0]!;
}
