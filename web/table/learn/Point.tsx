import "./learn.css";
import type { ComponentChildren } from "preact";
import { CardFace } from "../../shared/cards/Card";
import { Answer } from "../board/Speech";

export const faces = (cards: string) => cards.split(" ").map((card) => <CardFace key={card} card={card} />);

export function Said({ children, yes }: { children: string; yes?: boolean }) {
  return (
    <span class="said">
      {children} <Answer yes={yes} />
    </span>
  );
}

/** One idea of the rules, with a picture. */
export function Point({
  title,
  picture,
  children,
}: {
  title: string;
  picture?: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <div class="point">
      <div>
        <h3>{title}</h3>
        <p>{children}</p>
      </div>
      {picture && <div class="picture">{picture}</div>}
    </div>
  );
}
