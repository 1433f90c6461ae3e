import { installsByHand } from "../lasting";

/** Goes beside Import and Export. */
export function KeptWhere() {
  return (
    <p class="note">
      All this is kept only in this browser, and Safari deletes it after seven days without a visit. Export now and
      then.
      {installsByHand() && " Or install the game: tap Share, then Add to Home Screen, and import your export there."}
    </p>
  );
}
