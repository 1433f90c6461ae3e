import type { ComponentChildren, RefObject } from "preact";
import { useId } from "preact/hooks";
import { useWords } from "../shared/words";

interface Props<T> {
  label: string;
  tabs: { id: T; label: string; badge?: number }[];
  current: T;
  onChange: (id: T) => void;
  children: ComponentChildren;
}

export function Badge({ count }: { count?: number }) {
  const t = useWords();
  return count ? (
    <span class="badge" role="img" aria-label={t("frame.unread", { n: count })} data-count={Math.min(count, 9)} />
  ) : null;
}

export function Tabs<T extends string>({ label, tabs, current, onChange, children }: Props<T>) {
  const prefix = useId();
  function press(event: KeyboardEvent) {
    const step = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    const next = step && tabs.at((tabs.findIndex(({ id }) => id === current) + step) % tabs.length);
    if (!next) return;
    event.preventDefault();
    onChange(next.id);
    document.getElementById(prefix + next.id)?.focus();
  }
  return (
    <div class="tabbed">
      <div class="tabs" role="tablist" aria-label={label}>
        {tabs.map(({ id, label, badge }) => (
          <button
            key={id}
            id={prefix + id}
            type="button"
            role="tab"
            aria-selected={id === current}
            tabIndex={id === current ? 0 : -1}
            onClick={() => onChange(id)}
            onKeyDown={press}
          >
            {label}
            <Badge count={badge} />
          </button>
        ))}
      </div>
      <div class="tab-panel" role="tabpanel" aria-labelledby={prefix + current}>
        {children}
      </div>
    </div>
  );
}

/** A box that scrolls, which the keyboard must therefore be able to reach. */
export function Scroller({
  label,
  box,
  children,
}: {
  label: string;
  box?: RefObject<HTMLElement | null>;
  children: ComponentChildren;
}) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: see above.
    <section class="scroller" aria-label={label} tabIndex={0} ref={box}>
      {children}
    </section>
  );
}
