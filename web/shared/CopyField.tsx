import { Copy, Share2 } from "lucide-preact";
import { useId } from "preact/hooks";
import { Button } from "./Button";
import { hasShareSheet, share } from "./share";

/** A link to pass on, shown so that it can also be copied by hand. */
export function CopyField({ label, value, hint }: { label: string; value: string; hint?: string }) {
  const id = useId();
  const [verb, icon] = hasShareSheet() ? ["Share", Share2] : ["Copy", Copy];
  return (
    <div class="field">
      <label class="field-label" for={id}>
        {label}
      </label>
      <div class="input-row">
        <input id={id} class="input" readOnly value={value} onFocus={(event) => event.currentTarget.select()} />
        <Button icon={icon} aria-label={`${verb}: ${label}`} onClick={() => share(value, "Link copied.")}>
          {verb}
        </Button>
      </div>
      {hint && <p class="note">{hint}</p>}
    </div>
  );
}
