import { LoaderCircle } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { causeOf, type Message, useWords } from "../../shared/words";
import { useSolitaire } from "../play/solitaire";

/** A search that lasts as long as its dialog. */
export function useSearch<T>(ask: () => Promise<T>): { found?: T; failure?: Message } {
  const { solver } = useSolitaire().searchers;
  const [state, setState] = useState<{ found?: T; failure?: Message }>({});
  useEffect(() => {
    ask().then(
      (found) => setState({ found }),
      (error) => setState({ failure: causeOf(error) }),
    );
    return () => solver.cancel();
  }, []);
  return state;
}

/** What stands in for an answer that has not come. */
export function Searching({ failure }: { failure?: Message }) {
  const t = useWords();
  if (failure) return <p role="alert">{t(failure)}</p>;
  return (
    <p class="working">
      <LoaderCircle size={18} aria-hidden="true" /> {t("solReview.working")}
    </p>
  );
}
