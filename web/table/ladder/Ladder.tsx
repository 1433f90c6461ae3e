import "./ladder.css";
import { Check, Play } from "lucide-preact";
import { classes } from "../../shared/Button";
import { Dialog } from "../../shared/Dialog";
import { useWords } from "../../shared/words";
import { Rivals } from "../rivals/Rivals";
import { useTabletop } from "../session/tabletop";
import { lessonBefore, stopsPassed } from "./path";
import { rungPath, rungs } from "./rungs";

export function Ladder({ onClose }: { onClose: () => void }) {
  const t = useWords();
  const { store } = useTabletop();
  const won = stopsPassed(store);
  const next = rungs.find(({ id }) => !won.has(id));
  return (
    <Dialog title={t("ladder.title")} wide onClose={onClose}>
      <p class="note">{t("ladder.intro")}</p>
      <ol class="ladder">
        {rungs.map((rung, i) => (
          <li key={rung.id}>
            <a
              href={rungPath(rung)}
              class={classes(won.has(rung.id) && "climbed")}
              aria-current={rung === next ? "step" : undefined}
            >
              <span class="rung-mark">
                {won.has(rung.id) ? <Check size={18} strokeWidth={3} role="img" aria-label={t("ladder.won")} /> : i + 1}
              </span>
              <span class="rung-words">
                <b>{t(rung.adds)}</b>
                <span class="note">
                  {t.rich("ladder.idea", { idea: rung.idea, advice: rung.advice, em: (text) => <em>{text}</em> })}
                </span>
              </span>
              <Play size={18} aria-hidden="true" />
            </a>
          </li>
        ))}
      </ol>
      <h3>{t("ladder.lessons")}</h3>
      <div class="row">
        {rungs
          .flatMap(({ id }) => lessonBefore(id) ?? [])
          .map(({ id, name, path }) => (
            <a key={id} class="button small" href={path}>
              {won.has(id) && <Check size={16} strokeWidth={3} role="img" aria-label={t("ladder.done")} />} {t(name)}
            </a>
          ))}
      </div>
      <Rivals />
    </Dialog>
  );
}
