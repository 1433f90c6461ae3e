import { useState } from "preact/hooks";
import { Button } from "../../shared/Button";
import { Dialog } from "../../shared/Dialog";
import { Segmented } from "../../shared/fields";
import { useWords } from "../../shared/words";
import { useSolitaire } from "../play/solitaire";
import { Detours } from "./Detours";
import { Searching, useSearch } from "./Searching";
import { firstShown, Story } from "./Story";

/** The review that never looks at the stock: the chances, and after a win the wasted moves too. */
export function Review() {
  const t = useWords();
  const { session, help, searchers, openDialog, closeDialog, leaveFor } = useSolitaire();
  const { record, status } = session.current.view;
  const won = status === "won";
  const story = useSearch(() => help.story());
  const detours = useSearch(async () => (won ? searchers.solver.ask("detours", record) : []));
  const [tab, setTab] = useState<"chances" | "wasted">("chances");
  const [[picked, pick], [place, setPlace]] = [useState<number>(), useState(0)];
  const chosen = picked ?? (story.found ? firstShown(story.found, won) : 0);
  const [now, detour] = [story.found?.[chosen], detours.found?.[place]];

  const actions =
    tab === "wasted" ? (
      <Button variant="primary" disabled={!detour} onClick={() => detour && leaveFor(() => help.tryShorterWay(detour))}>
        {t("solReview.tryIt")}
      </Button>
    ) : (
      <>
        {!won && (
          <Button title={t("solReview.solverLooks")} onClick={() => openDialog("turning")}>
            {t("solReview.askSolver")}
          </Button>
        )}
        <Button
          variant="primary"
          disabled={!now?.next}
          onClick={() => now && leaveFor(() => help.playOnFrom(now.moves))}
        >
          {t("solReview.playOn")}
        </Button>
      </>
    );
  return (
    <Dialog title={t("solCoach.review")} class="story" onClose={closeDialog} actions={actions}>
      {won && (
        <Segmented
          hideLabel
          label={t("solCoach.review")}
          value={tab}
          onChange={setTab}
          options={[
            { value: "chances", label: t("solReview.chances") },
            { value: "wasted", label: t("solReview.wasted") },
          ]}
        />
      )}
      <p class="note">{t(tab === "chances" ? "solReview.chancesNote" : "solReview.wastedNote")}</p>
      {tab === "chances" &&
        (story.found ? (
          <Story points={story.found} won={won} chosen={chosen} choose={pick} />
        ) : (
          <Searching {...story} />
        ))}
      {tab === "wasted" &&
        (detours.found ? (
          <Detours detours={detours.found} chosen={place} choose={setPlace} />
        ) : (
          <Searching {...detours} />
        ))}
    </Dialog>
  );
}
