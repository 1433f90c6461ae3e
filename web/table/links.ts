const packing = "deflate-raw";
const recordVersion = "v1";
const largestRecord = 2_000_000;

export const roomPath = (room: string) => `/table/?room=${encodeURIComponent(room)}`;

/** What follows the # never reaches a server or its logs. */
export const seatPath = (room: string, token: string) => `${roomPath(room)}#seat=${token}`;

export const fragment = (name: string) => new URLSearchParams(location.hash.slice(1)).get(name);

export function replayPath(packed: string, seat = 0, review = false): string {
  return `/table/?replay${seat ? `&seat=${seat}` : ""}${review ? "&review" : ""}#${recordVersion}=${packed}`;
}

/** Squeezes a record into text that is safe in a link. */
export async function pack(record: string): Promise<string> {
  const stream = new Blob([record]).stream().pipeThrough(new CompressionStream(packing));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The record that this page's link carries. */
export async function linkedRecord(): Promise<string> {
  try {
    const packed = (fragment(recordVersion) ?? "").replaceAll("-", "+").replaceAll("_", "/");
    // Chat programs often take the sentence's full stop or bracket into a link.
    const bytes = Uint8Array.from(atob(packed.replace(/[.,;!?)\]]+$/, "")), (letter) => letter.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream(packing));
    const reader = stream.pipeThrough(new TextDecoderStream()).getReader();
    let record = "";
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      record += part.value;
      if (record.length > largestRecord) throw new RangeError();
    }
    return record;
  } catch {
    throw new Error("This link's game cannot be read. It may have been cut short when it was copied.");
  }
}
