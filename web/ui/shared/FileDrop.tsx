interface Props {
  label: string;
  accept?: string;
  multiple?: boolean;
  onFiles(files: File[]): void;
}

/** A file input that fills its box, so clicks, drops and the keyboard all work natively. */
export function FileDrop({ label, accept, multiple, onFiles }: Props) {
  return (
    <label class="file-drop">
      <strong>{label}</strong>
      <span class="muted">Choose {multiple ? "files" : "a file"} or drop here</span>
      <input
        type="file"
        accept={accept}
        multiple={multiple}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          currentTarget.value = "";
          if (files.length > 0) onFiles(files);
        }}
      />
    </label>
  );
}

export async function bytesOf(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer());
}
