import { type Message, msg } from "../../shared/words";
import type { Refusal } from "../protocol";

/** Why a host refused. It gives no words for a request that the page should never have sent. */
export const reasonFor = ({ words, message }: Refusal): Message =>
  words ?? msg("error.unexpected", { detail: message });
