export const randomWord = (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

/** A name that nothing else will have. randomUUID is withheld over plain HTTP. */
export const newToken = (): string => randomWord().toString(36) + randomWord().toString(36);
