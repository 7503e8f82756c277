import { randomBytes } from "node:crypto";
import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  fromUrlPayload,
  toUrlPayload,
  UrlTooLong,
  urlLimits,
} from "../../../web/formats/url-payload.ts";

const sample = { title: "Über 🐝", words: ["sedan", "car", "robin"] };

test("any JSON value returns from text that is safe in a URL", () =>
  fc.assert(
    fc.asyncProperty(fc.jsonValue({ maxDepth: 3 }), async (value) => {
      const text = await toUrlPayload(value);
      expect(encodeURIComponent(text)).toBe(text);
      expect(JSON.stringify(await fromUrlPayload(text))).toBe(JSON.stringify(value));
    }),
  ));

test("a link cut at any place says so", async () => {
  const text = await toUrlPayload(sample);
  for (let end = 0; end < text.length; end++) {
    await expect(fromUrlPayload(text.slice(0, end))).rejects.toThrow("cut short");
  }
});

test("line breaks and trailing punctuation do no harm", async () => {
  const text = await toUrlPayload(sample);
  expect(await fromUrlPayload(`${text.slice(0, 30)}\r\n ${text.slice(30)}).`)).toEqual(sample);
});

test("a changed character, other text and a newer version are named", async () => {
  const text = await toUrlPayload(sample);
  const changed = text.slice(0, 20) + (text[20] === "A" ? "B" : "A") + text.slice(21);
  await expect(fromUrlPayload(changed)).rejects.toThrow("damaged");
  await expect(fromUrlPayload("hello")).rejects.toThrow("damaged");
  await expect(fromUrlPayload(`2${text.slice(1)}`)).rejects.toThrow("newer Relata");
});

test("both limits hold in both directions", async () => {
  const spaces = " ".repeat(urlLimits.inflatedBytes + 1);
  await expect(toUrlPayload(randomBytes(9000).toString("hex"))).rejects.toThrow(UrlTooLong);
  await expect(toUrlPayload(spaces)).rejects.toThrow(UrlTooLong);
  const data = deflateSync(JSON.stringify(spaces)).toString("base64url");
  await expect(fromUrlPayload(`1.${data.length}.${data}`)).rejects.toThrow("more than 1 MB");
  await expect(fromUrlPayload(`1.9000.${"A".repeat(9000)}`)).rejects.toThrow(
    "longer than the limit",
  );
});
