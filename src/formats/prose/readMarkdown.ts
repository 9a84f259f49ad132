import MarkdownIt from "markdown-it";
import { parse as parseToml, TomlDate } from "smol-toml";
import { parse as parseYaml } from "yaml";
import { UserError } from "../../text/userError.js";
import { decodeText } from "../decodeText.js";
import type { ReadDocument } from "../readItem.js";
import { readStatedDate } from "../readStatedDate.js";
import { proseOf } from "./proseOf.js";
import type { ParseRequest } from "./workerMessages.js";

// A rule may open a file too, so the block must be empty or start with a key.
const FRONT_MATTER =
  /^\s*(---|\+\+\+)[ \t]*\n((?=(?:[ \t]*(?:#.*)?\n)*[ \t]*["']?[\w-]+["']?[ \t]*[:=])[^]*?\n)??(?:\1|\.\.\.)[ \t]*(?:\n|$)/;
const FOOTNOTE_MARK = /\[\^[\w-]{1,50}\]:?/g;

const markdown = new MarkdownIt({ html: true });
markdown.renderer.rules.fence = () => "";

export function readMarkdown({ bytes, encoding, dateOrder }: ParseRequest): ReadDocument {
  const source = decodeText(bytes, encoding).replaceAll("\u00a0", " ");
  const [block = "", fence, content] = FRONT_MATTER.exec(source) ?? [];
  const fields = content ? frontMatter(content, fence === "+++") : new Map<string, string>();
  const html = markdown.render(source.slice(block.length).replace(FOOTNOTE_MARK, ""));
  const date = fields.get("date");
  return {
    text: proseOf(html),
    title: fields.get("title") || proseOf(/^<h1>[^]*?<\/h1>/.exec(html)?.[0] ?? ""),
    date: date && readStatedDate(date, dateOrder),
  };
}

function frontMatter(content: string, isToml: boolean): Map<string, string> {
  let fields: unknown;
  try {
    // The failsafe schema leaves every value as it was written.
    fields = isToml ? parseToml(content) : parseYaml(content, { schema: "failsafe", logLevel: "error" });
  } catch (error) {
    const cause = (error as Error).message.split("\n")[0]!.replace(/:$/, "");
    throw new UserError("INVALID_FILE", `The front matter is not ${isToml ? "TOML" : "YAML"} (${cause}).`);
  }
  const entries = Object.entries(fields as Record<string, unknown>).flatMap(([key, value]) => {
    const written = value instanceof TomlDate ? value.toISOString() : value;
    return typeof written === "string" && !/^(?:null|~)$/.test(written)
      ? [[key.toLowerCase(), written.trim()] as const]
      : [];
  });
  return new Map(entries);
}
