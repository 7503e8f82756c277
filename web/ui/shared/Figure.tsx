import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Cell } from "../../tables/write.ts";
import { type Data, DataTable } from "./DataTable.tsx";
import { download } from "./download.ts";
import { downloadTable } from "./download-table.ts";

interface Props {
  title: string;
  /** The saved files' name, without an ending. */
  file: string;
  /** The numbers behind the chart, for its table form and its CSV. */
  data(): Data;
  /** Added to each row of the CSV: the model, its settings and the pack. */
  stamp?: Record<string, Cell>;
  /** Holds one svg element. */
  children: ComponentChildren;
}

const painted = ["fill", "stroke", "stroke-width", "stroke-dasharray", "opacity", "fill-opacity"];
const lettered = [
  "font-family",
  "font-size",
  "font-weight",
  "text-anchor",
  "dominant-baseline",
  "paint-order",
];

/** The declarations of theme.css's first rule, which holds the light colours. */
function lightTheme(): string {
  const rules = [...document.styleSheets].flatMap(({ cssRules }) => [...cssRules]);
  const theme = (rules as Partial<CSSStyleRule>[]).find(({ style }) =>
    style?.getPropertyValue("--ink"),
  );
  return `${theme?.style?.cssText};color:var(--ink)`;
}

/** The chart with its styles written in, so that it looks the same outside the page. */
function standalone(svg: SVGSVGElement, background: string): string {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const originals = svg.querySelectorAll("*");
  for (const [index, element] of copy.querySelectorAll<SVGElement>("*").entries()) {
    const style = getComputedStyle(originals[index] as Element);
    for (const name of element.tagName === "text" ? [...painted, ...lettered] : painted) {
      element.style.setProperty(name, style.getPropertyValue(name));
    }
  }
  copy.style.background = background;
  return new XMLSerializer().serializeToString(copy);
}

/** A chart in a card, with a table form and downloads as SVG and CSV. */
export function Figure({ title, file, data, stamp, children }: Props) {
  const figure = useRef<HTMLElement>(null);
  const [asTable, setAsTable] = useState(false);

  function saveSvg(): void {
    const svg = figure.current?.querySelector("svg");
    if (!svg || !figure.current) return;
    // A saved chart goes on paper or a slide, so it is light whatever the screen is.
    figure.current.style.cssText = lightTheme();
    const { backgroundColor } = getComputedStyle(figure.current);
    download(`${file}.svg`, standalone(svg, backgroundColor), "image/svg+xml");
    figure.current.style.cssText = "";
  }
  const saveCsv = () => downloadTable(`${file}.csv`, data(), stamp);

  return (
    <figure class="figure card stack" ref={figure}>
      <figcaption class="row">
        {title}
        <span>
          <button
            type="button"
            class="quiet"
            aria-label={`${title}: table`}
            aria-expanded={asTable}
            onClick={() => setAsTable(!asTable)}
          >
            Table
          </button>
          <button type="button" class="quiet" aria-label={`${title}: save SVG`} onClick={saveSvg}>
            SVG
          </button>
          <button type="button" class="quiet" aria-label={`${title}: save CSV`} onClick={saveCsv}>
            CSV
          </button>
        </span>
      </figcaption>
      {children}
      {asTable && <DataTable label={`Numbers for: ${title}`} {...data()} />}
    </figure>
  );
}
