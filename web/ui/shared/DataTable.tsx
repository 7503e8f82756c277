import type { Cell } from "../../tables/write.ts";

export interface Data {
  columns: string[];
  rows: Cell[][];
}

const show = (cell: Cell): string =>
  typeof cell === "number" && !Number.isInteger(cell) ? cell.toPrecision(3) : String(cell ?? "");

export function DataTable({ label, columns, rows }: Data & { label: string }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling region must take the keyboard
    <section class="scroll" tabIndex={0} aria-label={label}>
      <table>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, line) => (
            <tr key={line}>
              {row.map((cell, column) => (
                <td key={column}>{show(cell)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
