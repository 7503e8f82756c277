// Measurements as Markdown tables, and their places in docs/performance.md.

import { groups } from "d3-array";
import type { Measurement } from "../measure.ts";

export const missed = ({ value, atLeast = -Infinity, atMost = Infinity }: Measurement): boolean =>
  !(value >= atLeast && value <= atMost);

const shown = (value: number): string =>
  value.toLocaleString(
    "en",
    value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );

export function tableOf(measurements: Measurement[]): string {
  const allTimes = measurements.every(({ unit }) => unit === "ms");
  const amount = (value: number, unit: string) =>
    shown(value) + (allTimes ? "" : ({ "×": "×", share: "" }[unit] ?? ` ${unit}`));
  const columnOf = ({ column = "Measured" }: Measurement) => column;
  const floorOf = ({ atLeast, atMost, unit }: Measurement) =>
    [atLeast ?? atMost ?? []].flat().map((floor) => amount(floor, unit));
  const columns = [...new Set(measurements.map(columnOf))];
  const hasFloors = measurements.flatMap(floorOf).length > 0;

  const rows = groups(measurements, (each, at) => (each.column ? each.what : at)).map(([, own]) => [
    own[0]?.what,
    ...columns.map((column) => {
      const cell = own.find((each) => columnOf(each) === column);
      return cell ? amount(cell.value, cell.unit) + (missed(cell) ? " **missed**" : "") : "";
    }),
    ...(hasFloors ? [[...new Set(own.flatMap(floorOf))].join("; ")] : []),
  ]);
  const header = [allTimes ? "Milliseconds" : "", ...columns, ...(hasFloors ? ["Floor"] : [])];
  return [header, header.map(() => "---"), ...rows]
    .map((cells) => `| ${cells.join(" | ")} |`)
    .join("\n");
}

/** Replaces the table or paragraph after the comment `<!-- bench: NAME -->`. */
export function withBlock(page: string, name: string, block: string): string {
  const place = new RegExp(`(<!-- bench: ${name} -->\n\n)(?:.+\n)+`);
  if (!place.test(page)) throw new Error(`The page has no <!-- bench: ${name} --> to write after.`);
  return page.replace(place, (_, comment) => `${comment}${block}\n`);
}
