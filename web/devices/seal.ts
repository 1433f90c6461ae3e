/** What a code stands for. The server sees the name, and cannot work out the key from it. */
export interface Keys {
  name: string;
  key: CryptoKey;
}

const nonceBytes = 12;

const toBase64 = (bytes: Uint8Array) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

export async function keysOf(code: string): Promise<Keys> {
  const encoder = new TextEncoder();
  const secret = await crypto.subtle.importKey("raw", encoder.encode(code), "HKDF", false, ["deriveBits", "deriveKey"]);
  const use = (info: string) => ({ name: "HKDF", hash: "SHA-256", salt: new Uint8Array(), info: encoder.encode(info) });
  const cipher = { name: "AES-GCM", length: 256 };
  return {
    name: toBase64(new Uint8Array(await crypto.subtle.deriveBits(use("diplomat vault name"), secret, 256))),
    key: await crypto.subtle.deriveKey(use("diplomat vault key"), secret, cipher, false, ["encrypt", "decrypt"]),
  };
}

const through = (input: BlobPart, stream: CompressionStream) =>
  new Response(new Blob([input]).stream().pipeThrough(stream));

/** Compresses and encrypts, behind a nonce of its own. */
export async function seal({ key }: Keys, text: string): Promise<string> {
  const iv = crypto.getRandomValues(new Uint8Array(nonceBytes));
  const packed = await through(text, new CompressionStream("deflate")).arrayBuffer();
  const sealed = await crypto.subtle.encrypt({ name: "AES-GCM", iv }, key, packed);
  return toBase64(new Uint8Array(await new Blob([iv, sealed]).arrayBuffer()));
}

/** It rejects if the batch was sealed with another key, or has been changed since. */
export async function unseal({ key }: Keys, batch: string): Promise<string> {
  const bytes = fromBase64(batch);
  const packed = await crypto.subtle.decrypt(
    { name: "AES-GCM", iv: bytes.slice(0, nonceBytes) },
    key,
    bytes.slice(nonceBytes),
  );
  return through(packed, new DecompressionStream("deflate")).text();
}
