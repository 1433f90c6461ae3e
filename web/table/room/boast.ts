import type { Result } from "../protocol";
import { counted, listed } from "../words";

/** A result in a sentence to pass on. It owns up to the aid, to hints and to practice. */
export function boast({ you, names, bots, sets, winners, settings, practice }: Result, hinted = false): string {
  const game = `${practice ? "a practice game of " : ""}Diplomat`;
  const took = (seat = 0) => `${sets[seat - 1]} of ${counted(settings.ranks.length, "set")}`;
  if (!you) return `${listed(winners.map((seat) => names[seat - 1] ?? ""))} won ${game}, with ${took(winners[0])}.`;
  const people = names.filter((_, i) => i + 1 !== you && !bots[i]);
  const levels = [...new Set(bots.filter(Boolean))];
  const machines = levels.map((level) => counted(bots.filter((bot) => bot === level).length, `${level} bot`));
  const verb = !winners.includes(you) ? "played" : winners.length > 1 ? "shared the win in" : "won";
  const aid = settings.aids === "memory" ? "from memory" : `with the ${settings.aids}`;
  return `I ${verb} ${game} against ${listed([...people, ...machines])}, taking ${took(you)} ${aid}${hinted ? ", and with hints" : ""}.`;
}
