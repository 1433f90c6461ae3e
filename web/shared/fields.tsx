import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Field<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
  hint?: ComponentChildren;
  disabled?: boolean;
}

interface Choice<T> extends Field<T> {
  options: readonly { value: T; label: string; lang?: string }[];
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
}

interface Text extends Field<string> {
  error?: string;
  placeholder?: string;
  maxLength?: number;
  inputMode?: "text" | "numeric" | "url";
  autocomplete?: string;
  autofocus?: boolean;
}

export function TextField({ label, onChange, hint, error, ...input }: Text) {
  const id = useId();
  return (
    <div class="field">
      <label class="field-label" for={id}>
        {label}
      </label>
      <input
        id={id}
        class="input"
        autocomplete="off"
        aria-invalid={Boolean(error)}
        aria-describedby={error || hint ? `${id}-note` : undefined}
        onInput={(event) => onChange(event.currentTarget.value)}
        {...input}
      />
      {(error || hint) && (
        <p id={`${id}-note`} class={error ? "field-error" : "note"} role={error ? "alert" : undefined}>
          {error || hint}
        </p>
      )}
    </div>
  );
}

export function Switch({ label, value, onChange, hint, disabled }: Field<boolean>) {
  return (
    <label class="switch">
      <span>
        <span class="field-label">{label}</span>
        {hint && <span class="note">{hint}</span>}
      </span>
      <input
        type="checkbox"
        role="switch"
        checked={value}
        aria-checked={value}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

/** A few choices side by side: radio buttons underneath. */
export function Segmented<T extends string | number>({ label, value, onChange, options, ...rest }: Choice<T>) {
  const name = useId();
  return (
    <fieldset class="field" disabled={rest.disabled}>
      <legend class={rest.hideLabel ? "visually-hidden" : "field-label"}>{label}</legend>
      <div class="segments">
        {options.map((option) => (
          <label key={option.value} class={option.value === value ? "chosen" : undefined}>
            <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
            {option.label}
          </label>
        ))}
      </div>
      {rest.hint && <p class="note">{rest.hint}</p>}
    </fieldset>
  );
}

export function Select<T extends string | number>({ label, value, onChange, options, ...rest }: Choice<T>) {
  const id = useId();
  return (
    <div class="field">
      <label class={rest.hideLabel ? "visually-hidden" : "field-label"} for={id}>
        {label}
      </label>
      <select
        id={id}
        class="input"
        value={value}
        disabled={rest.disabled}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex]?.value ?? value)}
      >
        {options.map((option) => (
          <option key={option.value} value={option.value} lang={option.lang}>
            {option.label}
          </option>
        ))}
      </select>
      {rest.hint && <p class="note">{rest.hint}</p>}
    </div>
  );
}
