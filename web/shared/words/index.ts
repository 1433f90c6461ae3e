export { type Language, languageNames, languages } from "./catalogue";
export { type Args, causeOf, type Kind, type Label, type Message, msg, Refusal, type Value } from "./message";
export * from "./phrases";
export { useWords, type Words, WordsContext } from "./words";
