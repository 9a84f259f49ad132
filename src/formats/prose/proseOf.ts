import { compile, type SelectorDefinition } from "html-to-text";

const LONGEST_VALUE = 80;

const each = (selectors: string, rule: Omit<SelectorDefinition, "selector">): SelectorDefinition[] =>
  selectors.split(" ").map((selector) => ({ selector, ...rule }));
const spaced = (breaks: number): object => ({ leadingLineBreaks: breaks, trailingLineBreaks: breaks });

const convert = compile({
  wordwrap: false,
  formatters: {
    row(element, walk, builder) {
      builder.openBlock({ leadingLineBreaks: 2 });
      walk(element.children, builder);
      builder.closeBlock({ trailingLineBreaks: 2, blockTransform: onOneLine });
    },
    // A footnote's mark would stick to a word, or hide the end of a sentence.
    superscript(element, walk, builder) {
      if (!element.children.some(({ name }) => name === "a")) walk(element.children, builder);
    },
  },
  selectors: [
    ...each("h1 h2 h3 h4 h5 h6 p div blockquote li dt dd td th caption figure figcaption address summary details hr", {
      format: "block",
      options: spaced(2),
    }),
    ...each("ul ol dl table article section main header footer aside nav form", {
      format: "block",
      options: spaced(2),
    }),
    ...each("tr", { format: "row" }),
    ...each("sup", { format: "superscript" }),
    ...each("a", { format: "inline" }),
    ...each("img svg script style template noscript iframe button select textarea title rt [hidden]", {
      format: "skip",
    }),
  ],
});

/** The words of some HTML, with an empty line after each heading, paragraph, item and row. */
export function proseOf(html: string): string {
  return convert(html)
    .split("\n")
    .map((line) => line.trimEnd())
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}

/** A row of short values reads as one line. A table that lays out a page keeps its paragraphs. */
function onOneLine(row: string): string {
  const cells = row.split("\n").filter(Boolean);
  return cells.every((cell) => cell.length <= LONGEST_VALUE) ? cells.join(" | ") : row;
}
