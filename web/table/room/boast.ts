import { allOf, type Message, msg } from "../../shared/words";
import { nameOf, someBots } from "../phrases";
import type { Result } from "../protocol";
import { rosterOf } from "../roster";

/** A result in a sentence to pass on. It owns up to the aid, to hints and to practice. */
export function boast(result: Result, hinted = false): Message {
  const { you, bots, sets, winners, settings, practice = false } = result;
  const roster = rosterOf(result, 0);
  const score = (seat = 0) => ({ practice, took: sets[seat - 1] ?? 0, of: settings.ranks.length });
  if (!you) {
    const who = allOf(winners.map((seat) => nameOf(roster, seat)));
    return msg("boast.theirs", { who, ...score(winners[0]) });
  }
  const people = bots.map((bot, i) => !bot && i + 1 !== you && nameOf(roster, i + 1));
  const levels = [...new Set(bots.filter(Boolean))];
  const machines = levels.map((level) => someBots(bots.filter((bot) => bot === level).length, level));
  const ending = !winners.includes(you) ? "lost" : winners.length > 1 ? "shared" : "won";
  return msg("boast.mine", {
    ending,
    rivals: allOf([...people, ...machines]),
    aid: settings.aids,
    hinted,
    ...score(you),
  });
}
