/** A seat's colour with its player's initial, so that neither alone has to tell players apart. */
export function Avatar({ seat, name = "" }: { seat: number; name?: string }) {
  // "Player 1" and "Player 2" are told apart by their numbers.
  const initial = name.match(/ (\d)$/)?.[1] ?? [...name][0]?.toUpperCase();
  return <span class="avatar" data-colour={seat} data-initial={initial} aria-hidden="true" />;
}
