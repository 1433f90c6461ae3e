import { CardBack } from "../cards/Card";
import { useWords } from "../words";

interface Props<T> {
  label: string;
  /** The data attribute that styles a sample, as it does the page. */
  kind: "felt" | "back";
  value: T;
  options: readonly T[];
  onChange: (value: T) => void;
}

/** A choice among samples: radio buttons underneath. */
export function Samples<T extends string>({ label, kind, value, options, onChange }: Props<T>) {
  const t = useWords();
  return (
    <fieldset class="field">
      <legend class="field-label">{label}</legend>
      <div class="samples">
        {options.map((option) => (
          <label key={option} {...{ [`data-${kind}`]: option }}>
            <input type="radio" name={kind} checked={option === value} onChange={() => onChange(option)} />
            <span class="sample">{kind === "back" && <CardBack />}</span>
            {t("looks.sample", { name: option })}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
