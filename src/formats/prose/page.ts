import { parseHTML } from "linkedom";
import { defaultTreeAdapter, parse, serialize } from "parse5";
import { UserError } from "../../text/userError.js";
import { DEEPEST_HTML, MOST_HTML_ELEMENTS } from "../limits.js";

/** The part of the DOM that is used here. Its full types would make a browser's globals visible to all of src/. */
export interface PageElement {
  readonly innerHTML: string;
  readonly textContent: string;
  getAttribute(name: string): string | null;
  closest(selector: string): PageElement | null;
  querySelector(selector: string): PageElement | null;
  querySelectorAll(selector: string): PageElement[];
  remove(): void;
}

/** A DOM that can neither fetch nor run anything. parse5 first supplies the tags that a browser would. */
export function parsePage(html: string): PageElement {
  let [depth, elements] = [0, 0];
  const treeAdapter: typeof defaultTreeAdapter = {
    ...defaultTreeAdapter,
    createElement(...parameters) {
      if (++elements <= MOST_HTML_ELEMENTS) return defaultTreeAdapter.createElement(...parameters);
      const limit = MOST_HTML_ELEMENTS.toLocaleString("en-US");
      throw new UserError(
        "FILE_TOO_COMPLEX",
        `The page has more than ${limit} elements. Split it, or save it as text.`,
      );
    },
    onItemPop: () => void depth--,
    onItemPush() {
      if (++depth > DEEPEST_HTML)
        throw new UserError(
          "FILE_TOO_COMPLEX",
          `The page nests elements more than ${DEEPEST_HTML} deep. Save it as text.`,
        );
    },
  };
  return (parseHTML(serialize(parse(html, { treeAdapter }))) as { document: PageElement }).document;
}
