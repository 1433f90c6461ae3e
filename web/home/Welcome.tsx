import { useWords } from "../shared/words";

/** `lost` is for an address that the site does not know. */
export function Welcome({ lost }: { lost?: boolean }) {
  const t = useWords();
  return (
    <div class="welcome">
      <h1>{t(lost ? "home.lost" : "home.welcome")}</h1>
      <p>{t(lost ? "home.checkAddress" : "home.free")}</p>
    </div>
  );
}
