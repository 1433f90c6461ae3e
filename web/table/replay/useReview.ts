import { useEffect, useState } from "preact/hooks";
import { causeOf, type Message } from "../../shared/words";
import { linkedPack } from "../links";
import type { RivalHabit, SeatReview } from "../protocol";
import { useTabletop } from "../session/tabletop";
import { keepAccuracy } from "../stored/results";

export interface Reviewing {
  review?: SeatReview;
  rivals?: RivalHabit[];
  /** The share of the work that is done. */
  progress?: number;
  problem?: Message;
}

/** Has the engine review each seat once, when it is first wanted. */
export function useReview(record: string, seat: number, wanted: boolean): Reviewing {
  const { browser, store } = useTabletop();
  const [bySeat, setBySeat] = useState<Record<number, Reviewing>>({});
  useEffect(() => {
    if (!wanted || bySeat[seat]) return;
    // Progress comes by a channel of its own, and may arrive after the review, so news only ever adds.
    const report = (news: Reviewing) => setBySeat((old) => ({ ...old, [seat]: { ...old[seat], ...news } }));
    report({ progress: 0 });
    browser
      .call("review", { record, seat }, (progress) => report({ progress }))
      .then(
        ({ seats: [review], rivals }) => {
          if (review?.turns.length) void keepAccuracy(store, linkedPack(), seat, review.accuracy);
          report({ review, rivals });
        },
        (error) => report({ problem: causeOf(error) }),
      );
  }, [record, seat, wanted]);
  return bySeat[seat] ?? {};
}
