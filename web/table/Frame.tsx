import { LoaderCircle } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Brand } from "../shared/Brand";
import { sitePath } from "../shared/site";
import { useWords } from "../shared/words";

/** The bar at the top of every table page. */
export function TopBar({ title, children }: { title?: ComponentChildren; children?: ComponentChildren }) {
  return (
    <header class={title ? "top-bar titled" : "top-bar"}>
      <Brand />
      {title && <h1 class="top-title">{title}</h1>}
      <div class="top-tools">{children}</div>
    </header>
  );
}

export function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="paper panel stack" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** For a name in a sentence, which may be written from right to left. */
export const bdi = (name: ComponentChildren) => <bdi>{name}</bdi>;

export const bold = (text: ComponentChildren) => <b>{text}</b>;

export function Spinner() {
  return <LoaderCircle class="spinner" size={18} aria-hidden="true" />;
}

export function Waiting({ children }: { children: string }) {
  return (
    <div class="page">
      <TopBar />
      <main class="notice">
        <h1 class="waiting">
          <Spinner /> {children}
        </h1>
      </main>
    </div>
  );
}

/** A whole page for something that cannot be shown. */
export function Failure({ title, reason, children }: { title: string; reason: string; children?: ComponentChildren }) {
  const t = useWords();
  return (
    <div class="page">
      <TopBar />
      <main class="notice">
        <div class="paper panel stack">
          <h1>{title}</h1>
          <p role="alert">{reason}</p>
          <div class="row">
            {children}
            <a class="button primary" href={sitePath("table/")}>
              {t("frame.newGame")}
            </a>
          </div>
        </div>
      </main>
    </div>
  );
}
