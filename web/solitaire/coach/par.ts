import { computed, signal } from "@preact/signals";
import { reasonOf, type Searcher } from "../engine/searcher";
import type { Session } from "../game/session";

/** Works out the open deal's par, and keeps it with the game. */
export class ParSeeker {
  /** The layout whose par is being worked out. */
  private readonly sought = signal("");
  readonly seeking = computed(
    () => this.sought.value !== "" && this.sought.value === this.session.open.value?.save.layout,
  );

  constructor(
    private readonly session: Session,
    private readonly searcher: Searcher,
  ) {}

  async seek(): Promise<void> {
    const save = this.session.open.peek()?.save;
    if (!save || save.par !== undefined || this.seeking.peek()) return;
    this.searcher.cancel();
    this.sought.value = save.layout;
    try {
      const par = await this.searcher.ask("par", save.layout);
      if (this.seeking.peek()) this.session.note({ par });
    } catch (error) {
      this.session.events.emit("notice", `Par is not known. ${reasonOf(error)}`, "error");
    }
    this.sought.value = "";
  }
}
