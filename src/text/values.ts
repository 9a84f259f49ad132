export const DATE_PRECISIONS = ["CENTURY", "DECADE", "YEAR", "QUARTER", "MONTH", "WEEK", "DAY"] as const;
export type DatePrecision = (typeof DATE_PRECISIONS)[number];

export interface DateValue {
  /** ISO 8601, as precise as the text: `2019`, `2019-06`, `2019-06-14`, or an interval such as `1990/1995`. */
  readonly iso: string;
  readonly precision: DatePrecision;
  /** The first and last day that the date may mean, as `YYYY-MM-DD`. */
  readonly earliest: string;
  readonly latest: string;
}

export interface MoneyValue {
  readonly amount: number;
  /** ISO 4217, or null where the text does not settle it ("pesos"). */
  readonly currency: string | null;
}
