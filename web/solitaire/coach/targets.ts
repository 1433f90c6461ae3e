import { causeOf } from "../../shared/words";
import type { Searcher } from "../engine/searcher";
import type { Session } from "../game/session";
import type { Facts } from "../stored/deals";
import { noteWin } from "../stored/results";
import { keepFacts, type Save } from "../stored/saves";

type Target = "coach" | "par";

/** The searches for one deal, and its game as it last stood on the board. */
interface Job {
  save: Save;
  searches: Partial<Record<Target, Promise<void>>>;
}

/** Works out the numbers that a game is played against, and keeps them with it. One that is stored is never redone. */
export class Targets {
  private job?: Job;
  /** Searches under way for games that were won and left. Their medals are still to be given. */
  private owed = 0;

  constructor(
    private readonly session: Session,
    private readonly searcher: Searcher,
  ) {
    session.events.on("acted", () => {
      if (this.job?.save.layout === session.current.save.layout) this.job.save = session.current.save;
    });
  }

  async seek(target: Target): Promise<void> {
    const save = this.session.open.peek()?.save;
    if (!save || save[target] !== undefined) return;
    if (this.job?.save.layout !== save.layout) this.begin(save);
    const job = this.job as Job;
    job.searches[target] ??= this.search(job, target).finally(() => delete job.searches[target]);
    await job.searches[target];
  }

  private begin(save: Save): void {
    for (const search of this.job?.save.won ? Object.values(this.job.searches) : []) {
      this.owed++;
      void search.finally(() => this.owed--);
    }
    if (this.owed === 0) this.searcher.cancel();
    this.job = { save, searches: {} };
  }

  private async search(job: Job, target: Target): Promise<void> {
    const { session } = this;
    let moves: number;
    try {
      moves = await this.searcher.ask(target, job.save.layout);
    } catch (error) {
      return session.events.emit("notice", causeOf(error), "error");
    }
    if (job.save.won) {
      job.save = { ...job.save, ...factsFor(job.save, target, moves) };
      keepFacts(session.store, job.save);
      noteWin(session.store, job.save);
    }
    const { save } = session.current;
    if (save.layout === job.save.layout) session.note(factsFor(save, target, moves));
  }
}

/** The coach's game is a win that we show, so par is no longer than it. A win that already has a par keeps it. */
function factsFor({ won, par, shortestShown = Infinity }: Save, target: Target, moves: number): Partial<Facts> {
  const lowersPar = target === "coach" && moves > 0 && !(won && par !== undefined);
  return { [target]: moves, ...(lowersPar && { shortestShown: Math.min(shortestShown, moves) }) };
}
