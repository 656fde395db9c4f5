/**
 * Each WebAssembly module ships gzipped inside a JavaScript one. That costs a few bytes in a hundred
 * over a `.wasm` file, and no bundler or server has to be told about it.
 * @param {string} base64
 * @returns {Promise<ArrayBuffer>}
 */
export function unpack(base64) {
  const packed = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
