// Long lists of numbers and of repeating values, at a byte or two for each entry.

const chunkBits = 12;
const chunkSize = 2 ** chunkBits;

interface Chunk {
  least: number;
  /** What each entry has above `least`. None if all are equal. */
  above?: ArrayLike<number>;
}

function packed(values: number[]): Chunk {
  let [low, high, areWhole] = [Infinity, -Infinity, true];
  for (const value of values) {
    if (value < low) low = value;
    if (value > high) high = value;
    if (value !== (value | 0)) areWhole = false;
  }
  if (!areWhole) return { least: 0, above: new Float64Array(values) };
  if (low === high) return { least: low | 0 };
  const span = high - low;
  const above = new (span < 2 ** 8 ? Uint8Array : span < 2 ** 16 ? Uint16Array : Uint32Array)(
    chunkSize,
  );
  for (let at = 0; at < chunkSize; at++) above[at] = (values[at] as number) - low;
  return { least: low | 0, above };
}

export class PackedNumbers {
  readonly #chunks: Chunk[] = [];
  readonly #latest: number[] = [];
  /** How many entries are missing before the first number. */
  #skipped = 0;
  #length = 0;

  push(value?: number): void {
    if (value === undefined && this.#length === 0) {
      this.#skipped++;
      return;
    }
    const place = this.#length++ & (chunkSize - 1);
    this.#latest[place] = value ?? Number.NaN;
    if (place === chunkSize - 1) this.#chunks.push(packed(this.#latest));
  }

  at(index: number): number | undefined {
    const own = index - this.#skipped;
    if (own < 0) return undefined;
    const chunk = this.#chunks[own >> chunkBits];
    const place = own & (chunkSize - 1);
    const value = chunk ? chunk.least + (chunk.above?.[place] ?? 0) : this.#latest[place];
    return Number.isNaN(value) ? undefined : value;
  }
}

/** Keeps each different value once. */
export class PackedValues<Value> {
  readonly #values: Value[] = [];
  readonly #codeOf = new Map<Value, number>();
  readonly #codes = new PackedNumbers();
  #lastCode = 0;

  push(value: Value): void {
    const values = this.#values;
    if (values.length === 0 || values[this.#lastCode] !== value) {
      this.#lastCode = this.#codeOf.get(value) ?? values.length;
      if (this.#lastCode === values.length) this.#codeOf.set(value, values.push(value) - 1);
    }
    this.#codes.push(this.#lastCode);
  }

  at(index: number): Value {
    return this.#values[this.#codes.at(index) as number] as Value;
  }
}
