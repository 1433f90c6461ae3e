import type { ComponentChildren } from "preact";
import type { Kinds } from "../../../locales/kinds";

/** A sentence or a phrase, not yet worded. Go sends the same shape. */
export interface Message {
  kind: string;
  args?: Record<string, Value>;
}

export type Value = string | number | boolean | Message;

/** Draws the part of a sentence that stands between <name> and </name>. */
export type Tag = (text: ComponentChildren) => ComponentChildren;

type AllKinds = Kinds<Value, Tag>;
export type Kind = keyof AllKinds;
export type Args<K extends Kind> = AllKinds[K];

/** The kinds that take no arguments. */
export type Label = { [K in Kind]: Args<K> extends [] ? K : never }[Kind];

export function msg<K extends Kind>(kind: K, ...[args]: Args<K>): Message {
  return args ? { kind, args: args as Message["args"] } : { kind };
}

/** An error whose cause a player is to read. */
export class Refusal extends Error {
  constructor(readonly words: Message) {
    super(words.kind);
  }
}

/** What to tell a player about an error. One that was not meant for them is quoted. */
export function causeOf(error: unknown): Message {
  if (error instanceof Refusal) return error.words;
  return msg("error.unexpected", { detail: error instanceof Error ? error.message : String(error) });
}
