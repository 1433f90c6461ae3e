import type { Label } from "../../shared/words";

/** One idea of good play. A bot that ignores it does worse: see the lessons in docs/bots.md. */
export interface Idea {
  title: Label;
  text: Label;
  /** Cards to draw beside it. */
  cards?: string[];
  /** A question to draw beside it, with its answer. */
  said?: { question: Label; yes: boolean };
}

export const strategy: Idea[] = [
  { title: "tableStrategy.nearest.title", text: "tableStrategy.nearest.text", cards: ["9C", "9D", "9S"] },
  { title: "tableStrategy.findFirst.title", text: "tableStrategy.findFirst.text" },
  {
    title: "tableStrategy.wide.title",
    text: "tableStrategy.wide.text",
    said: { question: "tableStrategy.wide.said", yes: true },
  },
  {
    title: "tableStrategy.read.title",
    text: "tableStrategy.read.text",
    said: { question: "tableStrategy.read.said", yes: false },
  },
  {
    title: "tableStrategy.vary.title",
    text: "tableStrategy.vary.text",
    cards: ["QC"],
    said: { question: "tableStrategy.vary.said", yes: true },
  },
];
