import { Copy } from "lucide-preact";
import { useId } from "preact/hooks";
import { Button } from "./Button";
import { copyText } from "./clipboard";

/** A link to pass on, shown so that it can also be copied by hand. */
export function CopyField({ label, value, hint }: { label: string; value: string; hint?: string }) {
  const id = useId();
  return (
    <div class="field">
      <label class="field-label" for={id}>
        {label}
      </label>
      <div class="input-row">
        <input id={id} class="input" readOnly value={value} onFocus={(event) => event.currentTarget.select()} />
        <Button icon={Copy} aria-label={`Copy: ${label}`} onClick={() => copyText(value, "Link copied.")}>
          Copy
        </Button>
      </div>
      {hint && <p class="note">{hint}</p>}
    </div>
  );
}
