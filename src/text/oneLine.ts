/** Words as a name is spelt: without line breaks, tabs or soft hyphens. */
export function oneLine(text: string): string {
  return text
    .toWellFormed()
    .replace(/\u00ad\s*/g, "")
    .replace(/\s+/g, " ")
    .trim();
}
