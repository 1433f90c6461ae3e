import { classes } from "../../shared/Button";
import { useWords } from "../../shared/words";
import { Avatar } from "../board/Avatar";
import type { Acting } from "../draft/draft";
import { nameOf } from "../phrases";

/** Whom to ask, for a screen on which the seats are far from the question. */
export function Targets({ session, state, draft }: Acting) {
  const t = useWords();
  const names = state.seats.map((_, i) => t(nameOf(session.roster.value, i + 1)));
  return (
    <fieldset class={classes("targets", state.seats.length > 5 && "many")}>
      <legend class="visually-hidden">{t("compose.whom")}</legend>
      {names.map(
        (name, i) =>
          i + 1 !== state.you && (
            <label key={name} class={classes(draft.target.value === i + 1 && "chosen")}>
              <input
                type="radio"
                name="target"
                aria-label={name}
                checked={draft.target.value === i + 1}
                onChange={() => draft.aim(i + 1)}
              />
              <Avatar seat={i + 1} name={state.seats[i]?.name} />
              <bdi>{name}</bdi>
            </label>
          ),
      )}
    </fieldset>
  );
}
