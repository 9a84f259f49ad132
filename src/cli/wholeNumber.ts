import { InvalidArgumentError } from "commander";

export function wholeNumber(least: number, most: number): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}
