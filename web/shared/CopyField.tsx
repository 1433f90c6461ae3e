import { Copy, Share2 } from "lucide-preact";
import { useId } from "preact/hooks";
import { Button } from "./Button";
import { hasShareSheet, share } from "./share";
import { useWords } from "./words";

/** A link to pass on, shown so that it can also be copied by hand. */
export function CopyField({ label, value, hint }: { label: string; value: string; hint?: string }) {
  const t = useWords();
  const id = useId();
  const [verb, name, icon] = hasShareSheet()
    ? [t("common.share"), t("copy.shareField", { label }), Share2]
    : [t("copy.button"), t("copy.field", { label }), Copy];
  return (
    <div class="field">
      <label class="field-label" for={id}>
        {label}
      </label>
      <div class="input-row">
        <input id={id} class="input" readOnly value={value} onFocus={(event) => event.currentTarget.select()} />
        <Button icon={icon} aria-label={name} onClick={() => share(value, t("common.copied"))}>
          {verb}
        </Button>
      </div>
      {hint && <p class="note">{hint}</p>}
    </div>
  );
}
