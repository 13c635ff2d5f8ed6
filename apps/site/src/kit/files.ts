/** Long enough for the browser to have started saving it. */
const KEEP_MILLISECONDS = 60_000;

const MEDIA_TYPES = {
  csv: "text/csv",
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
};

/** Hands the person a file. A blob keeps its own type. */
export function download(name: string, content: BlobPart, type = "text/plain"): void {
  const href = URL.createObjectURL(
    content instanceof Blob ? content : new Blob([content], { type }),
  );
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MILLISECONDS);
}

/** A chosen file's bytes, as the packages take them. `onProgress` hears how many have been read. */
export async function* bytesOf(
  file: Blob,
  onProgress?: (done: number, total: number) => void,
): AsyncGenerator<Uint8Array> {
  const chunkBytes = 256 * 1024;
  for (let start = 0; start < file.size; start += chunkBytes) {
    yield new Uint8Array(await file.slice(start, start + chunkBytes).arrayBuffer());
    onProgress?.(Math.min(start + chunkBytes, file.size), file.size);
  }
}

export type SpreadsheetFormat = keyof typeof MEDIA_TYPES;

/** Gathers a table as the packages write it. A blob for each piece keeps a large one out of memory. */
export async function tableBlob(
  table: AsyncIterable<string | Uint8Array>,
  format: SpreadsheetFormat,
): Promise<Blob> {
  const pieces: Blob[] = [];
  for await (const piece of table) {
    pieces.push(new Blob([typeof piece === "string" ? piece : piece.slice()]));
  }
  return new Blob(pieces, { type: MEDIA_TYPES[format] });
}
