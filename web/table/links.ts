import { linkParameters } from "../shared/links";
import { hostSetting, sitePath } from "../shared/site";
import { msg, Refusal } from "../shared/words";

const packing = "deflate-raw";
const recordVersion = "v1";
const largestRecord = 2_000_000;

export const hasOpenTables = () => !hostSetting("serverless") && !hostSetting("no-open-tables");

export const roomPath = (room: string) => sitePath(`table/?room=${encodeURIComponent(room)}`);

/** `from` words the link's preview in a chat. Whoever opens it still gets their own language. */
export const invitationPath = (room: string, from: string) => roomPath(room) + (from === "en" ? "" : `&from=${from}`);

/** A room that this browser hosts. `fork` is a move that tells apart games that went on differently. */
export const gamePath = (room: string, fork?: string) =>
  sitePath(`table/?${new URLSearchParams({ game: room, ...(fork && { fork }) })}`);

/** What follows the # never reaches a server or its logs. */
export const seatPath = (room: string, token: string) => `${roomPath(room)}#seat=${token}`;

export function replayPath(packed: string, seat = 0, review = false): string {
  return sitePath(`table/?replay${seat ? `&seat=${seat}` : ""}${review ? "&review" : ""}#${recordVersion}=${packed}`);
}

/** Squeezes a record into text that is safe in a link. */
export async function pack(record: string): Promise<string> {
  const stream = new Blob([record]).stream().pipeThrough(new CompressionStream(packing));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export const linkedPack = () => linkParameters().get(recordVersion) ?? "";

/** The record that this page's link carries. */
export const linkedRecord = (): Promise<string> => unpack(linkedPack());

export async function unpack(packed: string): Promise<string> {
  try {
    const base64 = packed.replaceAll("-", "+").replaceAll("_", "/");
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream(packing));
    const reader = stream.pipeThrough(new TextDecoderStream()).getReader();
    let record = "";
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      record += part.value;
      if (record.length > largestRecord) throw new RangeError();
    }
    return record;
  } catch {
    throw new Refusal(msg("net.badLink"));
  }
}
