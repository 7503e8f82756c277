import { useEffect, useState } from "preact/hooks";
import { pageOf, participantPage } from "../../study/package.ts";
import { previewPlan } from "../../study/publish.ts";
import type { Study } from "../../study/study.ts";
import { fetchAsset } from "../shared/assets.ts";
import { ErrorNotice } from "../shared/Notice.tsx";
import { Dialog } from "./Dialog.tsx";

export function Preview({ study, onClose }: { study: Study; onClose(): void }) {
  const [list, setList] = useState(1);
  const [state, setState] = useState<{ page?: string; lists?: number; error?: unknown }>({});
  useEffect(() => {
    fetchAsset(participantPage)
      .then((emptyPage) => {
        const plan = previewPlan(study, list);
        setState({ page: pageOf(emptyPage, plan), lists: plan.lists.length });
      })
      .catch((error) => setState({ error }));
  }, [study, list]);

  const { page, lists = 1, error } = state;
  const picker = lists > 1 && (
    <select
      aria-label="List"
      value={list}
      onChange={(event) => setList(Number(event.currentTarget.value))}
    >
      {Array.from({ length: lists }, (_, index) => (
        <option key={index} value={index + 1}>
          List {index + 1}
        </option>
      ))}
    </select>
  );
  return (
    <Dialog title="Preview" tools={picker} onClose={onClose}>
      {Boolean(error) && <ErrorNotice error={error} />}
      {/* Without allow-same-origin, the frame could not store anything even if it tried. */}
      {page && (
        <iframe
          key={page}
          class="study-preview"
          title="The participant’s page"
          sandbox="allow-scripts allow-forms"
          srcdoc={page}
        />
      )}
      <p class="muted">Nothing is stored or sent, and no list is used up.</p>
    </Dialog>
  );
}
