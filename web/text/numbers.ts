// The one way to round a figure for reading: as it is written in decimals, with a half going up.
// `toFixed` and `Math.round(100 * x)` round its binary form, which makes .575 into .57.

const formats = new Map<string, Intl.NumberFormat>();

function written(value: number, digits: number, style: "decimal" | "percent"): string {
  const key = `${style}${digits}`;
  const options = { style, minimumFractionDigits: digits, maximumFractionDigits: digits };
  const format =
    formats.get(key) ?? new Intl.NumberFormat("en", { ...options, useGrouping: false });
  formats.set(key, format);
  return format.format(value).replace(/^-(?=[0.%]*$)/, "");
}

export const decimals = (value: number, digits: number): string =>
  written(value, digits, "decimal");

export const percent = (share: number, digits = 0): string => written(share, digits, "percent");
