type Press = Pick<KeyboardEvent, "key" | "code" | "isComposing" | "keyCode">;

/** Safari ends a composition before its last key arrives, and marks that key with this code. */
const composingCode = 229;

/**
 * The key that a shortcut should see, with letters in lower case. It is "" while an input method is composing. On a
 * layout with another alphabet, a letter is the Latin one that shares its key.
 */
export function keyOf({ key, code, isComposing, keyCode }: Press): string {
  if (isComposing || keyCode === composingCode) return "";
  if (/^[^\p{Script=Latin}\p{Script=Common}]$/u.test(key) && /^Key[A-Z]$/.test(code))
    return code.slice(3).toLowerCase();
  return key.length === 1 ? key.toLowerCase() : key;
}
