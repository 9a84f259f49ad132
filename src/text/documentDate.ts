import { dayNumber } from "./dates/calendar.js";
import { UserError } from "./userError.js";

const TIME = String.raw`(?:[01]\d|2[0-3]):[0-5]\d(?::(?:[0-5]\d|60)(?:[.,]\d+)?)?`;
const ZONE = String.raw`Z|[+-](?:[01]\d|2[0-3])(?::?[0-5]\d)?`;
const ISO_DATE = new RegExp(String.raw`^(\d{4})-(\d\d)-(\d\d)(?:[T ]${TIME}(?:${ZONE})?)?$`, "i");
const MAX_QUOTED = 40;

/** An ISO 8601 date or date-time as `YYYY-MM-DD`. The zone is ignored: "today" in a text is the writer's own day. */
export function parseDocumentDate(value: string): string {
  const match = ISO_DATE.exec(value.trim());
  if (match && dayNumber(Number(match[1]), Number(match[2]), Number(match[3])) !== null) return match[0].slice(0, 10);
  const quoted = JSON.stringify(value.length > MAX_QUOTED ? `${value.slice(0, MAX_QUOTED)}…` : value);
  const fault = match ? "is not a day of the calendar" : "is not an ISO 8601 date";
  throw new UserError(
    "INVALID_DATE",
    `The date ${quoted} ${fault}. Write it as YYYY-MM-DD, such as 2019-06-14, or as 2019-06-14T09:30:00Z.`,
    "date",
  );
}
