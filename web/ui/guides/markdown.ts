import { Marked } from "marked";
import { type Guide, guideUrl } from "./list.ts";

const pngUrl = (bytes: Uint8Array): string =>
  `data:image/png;base64,${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))}`;

/** A guide with its pictures written in. `read` gives a file of docs/guides. */
export async function guideHtml(
  name: Guide,
  read: (file: string) => Promise<Uint8Array>,
): Promise<string> {
  const marked = new Marked({
    async: true,
    async walkTokens(token) {
      if (token.type === "image") token.href = pngUrl(await read(token.href));
    },
    renderer: {
      // The reference pages are no part of the site, so a link to one becomes its path.
      link: ({ href, text }) =>
        href.startsWith("../")
          ? `${text} (<code>docs/${href.slice(3).replace(/#.*/, "")}</code>)`
          : `<a href="${guideUrl(href.replace(".md", "") as Guide)}">${text}</a>`,
    },
  });
  return marked.parse(new TextDecoder().decode(await read(`${name}.md`)));
}
