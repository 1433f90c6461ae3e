import { proxy } from "comlink";
import { msg, Refusal } from "../../shared/words";
import type { Answer, EngineCaller } from "../engine/engine";
import type { Calls, NewRoom, Refusal as Refused, Ticket } from "../protocol";
import type { Caller } from "./host";
import { reasonFor } from "./refusal";

export const failure: Refused = {
  code: "damaged",
  message: "the engine did not start",
  words: msg("net.engineFailed"),
};

/** This browser, running the same Go as the server. */
export class Browser implements Caller {
  private games = 0;

  constructor(readonly engine: EngineCaller) {}

  async call<Name extends keyof Calls>(name: Name, query: Calls[Name][0], progress?: (share: number) => void) {
    return JSON.parse((await this.answer(name, query, progress)).body) as Calls[Name][1];
  }

  /** Makes a room, and returns the start of its log too. */
  async makeRoom(order: NewRoom): Promise<Ticket & { events: string[] }> {
    const { body, events } = await this.answer("rooms", order);
    return { ...(JSON.parse(body) as Ticket), events };
  }

  /** Starts the engine ahead of its first use. */
  warm(): void {
    this.engine((engine) => engine.close(0)).catch(() => {});
  }

  /** A number for a game that is about to be opened in the engine. */
  nextGame(): number {
    return ++this.games;
  }

  private async answer(name: string, query: unknown, progress?: (share: number) => void): Promise<Answer> {
    const answer = await this.engine((engine) =>
      engine.call(name, JSON.stringify(query), progress && proxy(progress)),
    ).catch(() => ({ refused: true, body: JSON.stringify(failure), events: [] }));
    if (answer.refused) throw new Refusal(reasonFor(JSON.parse(answer.body)));
    return answer;
  }
}
