import { classes } from "../../shared/Button";
import { Avatar } from "../board/Avatar";
import type { Acting } from "../draft/draft";

/** Whom to ask, for a screen on which the seats are far from the question. */
export function Targets({ state, draft }: Acting) {
  return (
    <fieldset class={classes("targets", state.seats.length > 5 && "many")}>
      <legend class="visually-hidden">Whom to ask</legend>
      {state.seats.map(
        ({ name }, i) =>
          i + 1 !== state.you && (
            <label key={name} class={classes(draft.target.value === i + 1 && "chosen")}>
              <input
                type="radio"
                name="target"
                aria-label={name}
                checked={draft.target.value === i + 1}
                onChange={() => draft.aim(i + 1)}
              />
              <Avatar seat={i + 1} name={name} />
              <bdi>{name}</bdi>
            </label>
          ),
      )}
    </fieldset>
  );
}
