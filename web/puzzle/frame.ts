// Any page of the site in a frame that sizes itself.

import { escapeMarkup } from "../text/markup.ts";

/** Canvas's own message, so that Canvas sizes the frame without any script of ours. */
export const resizeSubject = "lti.frameResize";

const frameSandbox =
  "allow-scripts allow-same-origin allow-forms allow-downloads allow-popups allow-popups-to-escape-sandbox";

const resizer = `addEventListener("message",function(e){document.querySelectorAll("iframe[data-relata]").forEach(function(f){if(f.contentWindow===e.source){if(e.data.subject==="${resizeSubject}")f.style.height=Number(e.data.height)+"px"}})})`;

/** Where a site strips the script the fixed height is left, and where it strips the frame, the link. */
export function frameSnippet(url: string, title: string, height = 680): string {
  const [address, name] = [url, title].map(escapeMarkup);
  return `<iframe data-relata src="${address}" title="${name}" width="100%" height="${height}" style="border:0" sandbox="${frameSandbox}"></iframe>
<p><a href="${address}" target="_blank" rel="noopener">Open “${name}” in a new tab</a></p>
<script>${resizer}</script>`;
}

/** The name of the frame that previews a set. It has no storage on purpose. */
export const previewFrame = "relata-preview";
