// A top-ten search in plain JavaScript: unit rows in one Float32Array, four rows at a time so that
// each query value is read once for four independent sums.

export function topTen(count: number, score: (row: number) => number): Int32Array {
  const rows = new Int32Array(10);
  const scores = new Float64Array(10).fill(-Infinity);
  for (let row = 0; row < count; row++) {
    const value = score(row);
    if (value <= (scores[9] as number)) continue;
    let place = 9;
    for (; place > 0 && (scores[place - 1] as number) < value; place--) {
      scores[place] = scores[place - 1] as number;
      rows[place] = rows[place - 1] as number;
    }
    scores[place] = value;
    rows[place] = row;
  }
  return rows;
}

/** The number of rows is a multiple of four. */
export function plainSearch(matrix: Float32Array, dimensions: number) {
  const count = matrix.length / dimensions;
  const dots = new Float32Array(count);
  const score = (row: number) => dots[row] as number;
  return (query: Float32Array): Int32Array => {
    for (let row = 0; row < count; row += 4) {
      let [a, b, c, d] = [0, 0, 0, 0];
      for (let i = 0, at = row * dimensions; i < dimensions; i++, at++) {
        const value = query[i] as number;
        a += value * (matrix[at] as number);
        b += value * (matrix[at + dimensions] as number);
        c += value * (matrix[at + 2 * dimensions] as number);
        d += value * (matrix[at + 3 * dimensions] as number);
      }
      dots[row] = a;
      dots[row + 1] = b;
      dots[row + 2] = c;
      dots[row + 3] = d;
    }
    return topTen(count, score);
  };
}
