// The pages of docs/guides, which the build copies into the site.

import { useEffect } from "preact/hooks";
import { fetchAsset } from "../shared/assets.ts";
import { ErrorNotice } from "../shared/Notice.tsx";
import { address } from "../shared/url.ts";
import { useJob } from "../shared/use-job.ts";
import { type Guide, guides, guideUrl } from "./list.ts";
import { guideHtml } from "./markdown.ts";
import "./guides.css";

const names = Object.keys(guides) as Guide[];

export default function Guides() {
  const shown = names.find((name) => name === address.value.params.get("page")) ?? "visitor";
  const { value, error, retry } = useJob(shown, () =>
    guideHtml(shown, (file) => fetchAsset(`guides/${file}`)),
  );
  useEffect(() => {
    scrollTo(0, 0);
  }, [shown]);
  return (
    <div class="guides stack">
      <nav class="row" aria-label="Guides">
        {names.map((name) => (
          <a key={name} href={guideUrl(name)} aria-current={name === shown && "page"}>
            {guides[name]}
          </a>
        ))}
      </nav>
      {error !== undefined && <ErrorNotice error={error} onRetry={retry} />}
      {!value && !error && <progress aria-label="Loading" />}
      {value && <article class="stack" dangerouslySetInnerHTML={{ __html: value }} />}
    </div>
  );
}
