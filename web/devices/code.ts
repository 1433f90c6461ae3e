import { siteLink } from "../shared/site";
import { msg, Refusal } from "../shared/words";

/** Crockford's base 32, which leaves out the letters that pass for digits. */
const alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const length = 24;

/** A secret of 120 bits. */
export function newCode(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) => alphabet[byte % 32]).join("");
}

export const inGroups = (code: string): string => code.replace(/.{4}(?!$)/g, "$&-");

/** What follows the # never reaches a server. */
export const pairingLink = (code: string): string => siteLink(`#pair=${inGroups(code)}`);

/** Reads a code or its link, in any case or spacing. It throws a Refusal. */
export function readCode(typed: string): string {
  const code = typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/^.*PAIR(=|%3D)/s, "")
    .replace(/%20|[\s\p{P}\p{Cf}−]/gu, "")
    .replace(/O/g, "0")
    .replace(/[IL]/g, "1");
  const stray = [...code].find((letter) => !alphabet.includes(letter));
  if (stray) throw new Refusal(msg("devices.strayLetter", { letter: stray }));
  if (code.length !== length) throw new Refusal(msg("devices.wrongLength", { length, typed: code.length }));
  return code;
}
