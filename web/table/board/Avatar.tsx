import { player, useWords } from "../../shared/words";

/** A seat's colour with its player's initial, so that neither alone has to tell players apart. */
export function Avatar({ seat, name = "" }: { seat: number; name?: string }) {
  const t = useWords();
  // Players with no name, or the same one, are told apart by their numbers.
  const initial = name.match(/[ #](\d)$/)?.[1] ?? [...t(player(name))][0]?.toUpperCase();
  return <span class="avatar" data-colour={seat} data-initial={initial} aria-hidden="true" />;
}
