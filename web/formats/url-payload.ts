// A value inside a link: "VERSION.LENGTH.DATA", where DATA is zlib-compressed JSON in base64url.
// The length comes first, so that a link that lost its end can be told from a damaged one.

const version = 1;

export const urlLimits = {
  /** Mail programs and course sites cannot be trusted with more. */
  characters: 8000,
  inflatedBytes: 2 ** 20,
};

/** The value does not fit in a link; offer a file instead. */
export class UrlTooLong extends Error {
  override name = "UrlTooLong";
}

/** Stops reading, and gives nothing, as soon as the output passes the limit. */
async function transform(
  bytes: Uint8Array<ArrayBuffer>,
  through: CompressionStream | DecompressionStream,
): Promise<Blob | undefined> {
  const reader = new Blob([bytes]).stream().pipeThrough(through).getReader();
  const chunks: BlobPart[] = [];
  for (let size = 0; size <= urlLimits.inflatedBytes; ) {
    const { value } = await reader.read();
    if (!value) return new Blob(chunks);
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  return undefined;
}

/** Text that needs no escaping in a URL. Throws `UrlTooLong`. */
export async function toUrlPayload(value: unknown): Promise<string> {
  const json = new TextEncoder().encode(JSON.stringify(value));
  const packed =
    json.length <= urlLimits.inflatedBytes &&
    (await transform(json, new CompressionStream("deflate")));
  if (!packed || (packed.size * 4) / 3 > urlLimits.characters) {
    throw new UrlTooLong(
      `This is too long for a link, which holds ${urlLimits.characters} characters.`,
    );
  }
  const data = btoa(String.fromCharCode(...new Uint8Array(await packed.arrayBuffer())))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
  return `${version}.${data.length}.${data}`;
}

/** The value of `toUrlPayload`'s text, still to be validated. Errors name the cause. */
export async function fromUrlPayload(text: string): Promise<unknown> {
  const damaged = new Error("This link is damaged. Copy it again, or ask for a new one.");
  // Mail programs break lines inside links, and sweep up the punctuation after them.
  const [, made = "", length = "", rest] =
    text.replace(/\s+/g, "").match(/^(\d*)(?:\.(\d*)(?:\.(.*))?)?$/) ?? [];
  if (Number(made) > version) {
    throw new Error("This link was made by a newer Relata. Update Relata to open it.");
  }
  if (!made && text.trim()) throw damaged;
  const size = Number(length);
  if (size > urlLimits.characters) {
    throw new Error(`This link is longer than the limit of ${urlLimits.characters} characters.`);
  }
  if (!rest || rest.length < size) {
    throw new Error(
      "This link was cut short, perhaps by an email program. Copy all of it, or ask for it again.",
    );
  }
  let json: Blob | undefined;
  try {
    const binary = atob(rest.slice(0, size).replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    json = await transform(bytes, new DecompressionStream("deflate"));
    if (json) return JSON.parse(await json.text());
  } catch {
    throw damaged;
  }
  throw new Error(`This link unpacks to more than ${urlLimits.inflatedBytes / 2 ** 20} MB.`);
}
