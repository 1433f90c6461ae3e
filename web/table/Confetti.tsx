import "./confetti.css";
import { SuitIcon } from "../shared/cards/Card";
import { suits } from "../shared/cards/names";

export function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: 28 }, (_, i) => (
        <span key={i} style={{ "--across": `${(i * 37) % 100}%`, "--delay": `${(i * 53) % 900}ms` }}>
          <SuitIcon suit={suits[i % 4] ?? ""} />
        </span>
      ))}
    </div>
  );
}
