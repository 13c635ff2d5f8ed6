/** A ledger of these bytes, or of this text as UTF-8, that comes in chunks of the given size. */
export function chunkedLedger(content, size = 65_536) {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  return {
    name: "claims.txt",
    async *read() {
      for (let start = 0; start < bytes.length; start += size) {
        yield bytes.subarray(start, start + size);
      }
    },
  };
}
