import type { Page } from "../../shared/page/page";
import { replacing } from "../../shared/store/merges";
import { noVersions, withVersion } from "../../shared/store/versions";
import { drafts, type KeptDraft, type Mark, notes, rooms, type Sheet, textOf } from "../stored/notes";

/** A game's number and a seat, as "1.3". */
export type Place = `${number}.${number}`;

export interface Notes {
  text: string;
  marks: Record<string, Mark | undefined>;
}

/** What the player keeps about one room: notes, marks, drafts, mutes and help taken. */
export class RoomMemory {
  constructor(
    private readonly page: Page,
    private readonly room: string,
  ) {}

  async load(): Promise<void> {
    const { store } = this.page;
    await Promise.all([store.fetch(rooms, this.room), store.fetch(notes, this.room), store.fetch(drafts, this.room)]);
  }

  get rung(): string | undefined {
    return this.page.store.get(rooms, this.room)?.rung;
  }

  wasHinted(game: number): boolean {
    return this.page.store.get(rooms, this.room)?.hinted?.includes(game) ?? false;
  }

  noteHint(game: number): void {
    this.page.store.put(rooms, this.room, { hinted: [game] });
  }

  isMuted(player = 0): boolean {
    return this.page.store.get(rooms, this.room)?.muted?.[player]?.value ?? false;
  }

  toggleMute(player = 0): void {
    const { store, clock } = this.page;
    const old = store.get(rooms, this.room)?.muted?.[player];
    store.put(rooms, this.room, { muted: { [player]: replacing(old, !old?.value, clock.now()) } });
  }

  notes(place: Place): Notes {
    const { text, marks } = this.sheet(place);
    const made = Object.entries(marks).map(([square, { value }]) => [square, value ?? undefined]);
    return { text: textOf(text), marks: Object.fromEntries(made) };
  }

  write(place: Place, text: string): void {
    const [{ store }, sheet] = [this.page, this.sheet(place)];
    store.put(notes, this.room, { [place]: { ...sheet, text: withVersion(sheet.text, store.writer, text) } });
  }

  /** Squares are named by card and seat, as "KS 2". */
  mark(place: Place, squares: string[], mark: Mark | null): void {
    const [{ store, clock }, sheet] = [this.page, this.sheet(place)];
    const made = squares.map((square) => [square, replacing(sheet.marks[square], mark, clock.now())]);
    store.put(notes, this.room, { [place]: { ...sheet, marks: { ...sheet.marks, ...Object.fromEntries(made) } } });
  }

  draft(place: Place): KeptDraft | undefined {
    return this.page.store.get(drafts, this.room)?.[place]?.value;
  }

  keepDraft(place: Place, draft: KeptDraft): void {
    const { store, clock } = this.page;
    store.put(drafts, this.room, { [place]: replacing(store.get(drafts, this.room)?.[place], draft, clock.now()) });
  }

  private sheet(place: Place): Sheet {
    const sheets = this.page.store.get(notes, this.room);
    return sheets?.[place] ?? sheets?.[place.replace(/\d+$/, "0")] ?? { text: noVersions(), marks: {} };
  }
}
