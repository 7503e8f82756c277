import { fstatSync, writeFileSync } from "node:fs";
import { failureText } from "../failure.ts";

/** Makes a failed write to standard output end the command with a message and status 1. */
export function guardStdout(): void {
  const { stdout } = process;
  // Node takes a short write to a file, which is what a full disk gives, for a whole one.
  if (fstatSync(stdout.fd).isFile()) {
    stdout._write = (chunk, _, done) => {
      try {
        writeFileSync(stdout.fd, chunk);
      } catch (error) {
        return done(error as Error);
      }
      done();
    };
  }
  stdout.on("error", (error: NodeJS.ErrnoException) => {
    // A reader such as `head` may stop before the output does.
    if (error.code === "EPIPE") process.exit();
    console.error(`relata: ${failureText(Object.assign(error, { path: "The output" }))}`);
    process.exit(1);
  });
}
