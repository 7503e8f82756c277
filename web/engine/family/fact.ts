export interface Fact {
  subject: string;
  relation: string;
  object: string;
  /** An `input` fact is taught, and its object also helps to stand for the subject. */
  use: "taught" | "withheld" | "input";
  /** The row of the table that it came from. */
  line?: number;
}
