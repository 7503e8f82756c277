import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  title: string;
  tools?: ComponentChildren;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. The focus returns to where it was. */
export function Dialog({ title, tools, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} class="card study-dialog" aria-label={title} onCancel={onClose}>
      <div class="stack">
        <div class="row study-spread">
          <h2>{title}</h2>
          <span class="row">
            {tools}
            <button type="button" onClick={onClose}>
              Close
            </button>
          </span>
        </div>
        {children}
      </div>
    </dialog>
  );
}
