import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import { signOut } from "../api/key.js";
import { go, link, refiltered, type Route } from "./route.js";
import { Session } from "./session.js";

const SECTIONS = { read: "Read", explore: "Explore", entities: "Entities", review: "Review", jobs: "Jobs" };

export function Logo(): VNode {
  return <span class="logo">Throughline</span>;
}

export function Header({ view, params }: Route): VNode {
  const { access, collections } = useContext(Session);
  const section = view === "entity" ? "entities" : view;
  const offered = [
    ...new Set([...(access.collections ?? collections), ...(params.collection ? [params.collection] : [])]),
  ];
  // An entity or a document is in one collection, so choosing another leaves it.
  const choose = (collection: string): void =>
    go(
      params.id || params.entity || params.document || params.draft
        ? link(section, { collection })
        : refiltered({ collection }),
    );
  return (
    <header class="top">
      <button class="skip" onClick={() => document.querySelector("main")?.focus()}>
        Skip to the content
      </button>
      <a class="home" href={link("read")}>
        <Logo />
      </a>
      <nav aria-label="Views">
        {Object.entries(SECTIONS).map(([name, label]) => (
          <a key={name} href={link(name)} aria-current={name === section ? "page" : undefined}>
            {label}
          </a>
        ))}
      </nav>
      <div class="account">
        {(offered.length > 1 || params.collection) && (
          <select
            aria-label="Collection"
            value={params.collection ?? ""}
            onChange={(event) => choose(event.currentTarget.value)}
          >
            <option value="">All collections</option>
            {offered.map((name) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </select>
        )}
        {!access.write && <span class="badge">Read-only</span>}
        {access.keyName && (
          <button class="quiet" title={`Signed in as ${access.keyName}`} onClick={signOut}>
            Sign out
          </button>
        )}
      </div>
    </header>
  );
}
