import { signal } from "@preact/signals";
import type { Searcher } from "../engine/searcher";
import type { Session } from "../game/session";

/** The coach's chance of winning the open game, as it goes. */
export class Meter {
  readonly chance = signal<number | undefined>(undefined);

  constructor(
    private readonly session: Session,
    private readonly searcher: Searcher,
  ) {
    session.events.on("opened", () => {
      this.chance.value = undefined;
    });
  }

  /** Rates a position, if it is still on the board. Showing the answer is help. */
  async read(record: string): Promise<void> {
    const { session } = this;
    const isOpen = () => session.position.peek() === record;
    if (!isOpen()) return;
    const chance = await this.searcher.ask("chance", record);
    if (!isOpen()) return;
    this.chance.value = chance;
    const { save, view } = session.current;
    if (!save.aided && view.status !== "won") session.note({ aided: true });
  }
}
