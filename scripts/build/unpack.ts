// This file goes into the bundles that embed the WASM.

/** The `size` bytes of a gzipped file in base64. */
export async function unpack(base64, size) {
  const text = atob(base64);
  const packed = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) packed[at] = text.charCodeAt(at);

  const bytes = new Uint8Array(size);
  let filled = 0;
  const write = (chunk) => {
    bytes.set(chunk, filled);
    filled += chunk.length;
  };
  const { readable, writable } = new DecompressionStream("gzip");
  const writer = writable.getWriter();
  await Promise.all([writer.write(packed), writer.close(), readable.pipeTo(new WritableStream({ write }))]);
  return bytes;
}
