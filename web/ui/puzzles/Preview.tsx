import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { previewFrame, resizeSubject } from "../../puzzle/frame.ts";

/**
 * Stands in for a course site inside a SCORM preview, and tells the preview what it is sent.
 */
export const standInCourse = `<script>{
  const values = {};
  const yes = () => "true";
  window.API = {
    LMSInitialize: yes, LMSFinish: yes, LMSGetLastError: () => "0",
    LMSGetValue: (name) => values[name] ?? "",
    LMSSetValue: (name, value) => yes((values[name] = value)),
    LMSCommit: () => yes(parent.postMessage({ subject: "scorm", values }, "*")),
  };
}</script>`;

/** A page as students will get it. The sandbox gives it no storage, so it always starts afresh. */
export function Preview({ page, url }: { page?: string; url?: string }) {
  const frame = useRef<HTMLIFrameElement>(null);
  const [height, setHeight] = useState(620);
  const [reported, setReported] = useState<Record<string, string>>();
  useLayoutEffect(() => {
    function listen({ source, data }: MessageEvent): void {
      if (source !== frame.current?.contentWindow) return;
      if (data.subject === resizeSubject) setHeight(data.height + 2);
      if (data.subject === "scorm") setReported(data.values);
    }
    addEventListener("message", listen);
    return () => removeEventListener("message", listen);
  }, []);
  return (
    <div class="stack puzzles-preview">
      <h2>Preview</h2>
      <iframe
        key={page ?? url}
        ref={frame}
        title="Preview"
        name={previewFrame}
        sandbox="allow-scripts allow-downloads"
        src={url}
        srcdoc={page}
        height={height}
      />
      {reported && (
        <p class="muted" role="status">
          The course site would record: {reported["cmi.core.lesson_status"]}, score{" "}
          {reported["cmi.core.score.raw"] ?? "not yet set"}.
        </p>
      )}
    </div>
  );
}
