import { Readability } from "@mozilla/readability";
import sniffEncoding from "html-encoding-sniffer";
import { decodeText } from "../decodeText.js";
import type { DateOrder, ReadDocument } from "../readItem.js";
import { readStatedDate } from "../readStatedDate.js";
import { type PageElement, parsePage } from "./page.js";
import { proseOf } from "./proseOf.js";
import type { ParseRequest } from "./workerMessages.js";

const MENUS = "nav, [role=navigation], [role=menu], [role=search], [role=banner], [role=contentinfo], dialog";
const PUBLISHED =
  /^(?:article:published_time|date|pubdate|publish[-_]?date|dc\.date(?:\.issued)?|dcterms\.(?:date|issued)|citation_(?:publication_)?date)$/i;

export function readHtml({ bytes, encoding, dateOrder }: ParseRequest): ReadDocument {
  const page = parsePage(decodeText(bytes, encoding ?? sniffEncoding(bytes, { defaultEncoding: "utf-8" })));
  const url = canonicalUrl(page);
  const dates = publishedDates(page);
  // Readability keeps everything on a page too short to judge, so what is marked as a menu goes first.
  for (const menu of page.querySelectorAll(MENUS)) menu.remove();
  const body = page.querySelector("body")?.innerHTML ?? "";
  for (const frame of page.querySelectorAll("header, footer, aside")) {
    if (!frame.closest("article, main, section") && !frame.querySelector("article, main, h1")) frame.remove();
  }
  const article = new Readability(page).parse();
  return {
    text: proseOf(article?.content ?? "") || proseOf(body),
    title: article?.title?.replace(/\s+/g, " ").trim(),
    url,
    date: firstDate([article?.publishedTime, ...dates], dateOrder),
  };
}

function canonicalUrl(page: PageElement): string | undefined {
  const attribute = (selector: string, name: string): string | undefined =>
    page.querySelector(selector)?.getAttribute(name)?.trim() || undefined;
  const shared = attribute('meta[property="og:url"]', "content");
  const base = [attribute("base[href]", "href"), shared].find((url) => url && URL.canParse(url));
  return [attribute('link[rel~="canonical" i]', "href"), shared]
    .map((url) => (url && URL.canParse(url, base) ? new URL(url, base).href : ""))
    .find((url) => /^https?:/.test(url));
}

/** A bare <time> may be any day that the text mentions, so only one marked as the publication counts. */
function publishedDates(page: PageElement): (string | null)[] {
  const named = page
    .querySelectorAll("meta")
    .filter((meta) => PUBLISHED.test(meta.getAttribute("name") ?? meta.getAttribute("property") ?? ""));
  return [
    ...named,
    ...page.querySelectorAll("[itemprop~=datePublished], time[pubdate], time.published, .dt-published"),
  ].map((element) => element.getAttribute("content") ?? element.getAttribute("datetime") ?? element.textContent);
}

/** Whoever saved a page did not write it, so a date that cannot be read is left out and the text is kept. */
function firstDate(values: readonly (string | null | undefined)[], order?: DateOrder): string | undefined {
  for (const value of values) {
    try {
      if (value) return readStatedDate(value, order);
    } catch {
      continue;
    }
  }
  return undefined;
}
