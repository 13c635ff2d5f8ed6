/** Long enough for the browser to have started saving it. */
const KEEP_MILLISECONDS = 60_000;

/** Hands the person a file. */
export function download(name: string, content: BlobPart | Blob[], type = "text/plain"): void {
  const href = URL.createObjectURL(new Blob([content].flat(), { type }));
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
