import botsManual from "../../docs/bots.md";
import solverManual from "../../docs/solver.md";

/** The rows of the manual's first table with a column that fits, each as its cells by heading. */
function rowsOf(manual: string, column: RegExp): Record<string, string>[] {
  for (const table of manual.match(/^(\|.*\|\r?\n)+/gm) ?? []) {
    const [head = [], , ...rows] = table
      .trim()
      .split(/\r?\n/)
      .map((row) =>
        row
          .split("|")
          .slice(1, -1)
          .map((cell) => cell.trim().replaceAll("`", "")),
      );
    const at = head.findIndex((name) => column.test(name));
    if (at >= 0)
      return rows.map((row) => ({
        ...Object.fromEntries(head.map((name, i) => [name, row[i]])),
        figure: row[at] ?? "",
      }));
  }
  return [];
}

/** A figure stands once, in the manual, beside its method. The build fails if it cannot be found there. */
function shareIn(row?: Record<string, string>): string {
  const [share] = row?.figure?.match(/[\d.]+%/) ?? [];
  if (!share) throw new Error("a win rate is missing from docs/solver.md or docs/bots.md");
  return share;
}

export function solitaireRate(player: "solver" | "coach", game: string): { share: string; deals: string } {
  const row = rowsOf(solverManual, new RegExp(`^Won by the ${player}`)).find(({ Game }) => Game === game);
  return { share: shareIn(row), deals: row?.Deals ?? "" };
}

export function botRate(bot: string, against: string): string {
  return shareIn(rowsOf(botsManual, /^It won/).find(({ Bot, Against }) => Bot === bot && Against === `3 ${against}`));
}
