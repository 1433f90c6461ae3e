/** A seat's colour with its player's initial, so that neither alone has to tell players apart. */
export function Avatar({ seat, name = "" }: { seat: number; name?: string }) {
  return <span class="avatar" data-colour={seat} data-initial={[...name][0]?.toUpperCase()} aria-hidden="true" />;
}
