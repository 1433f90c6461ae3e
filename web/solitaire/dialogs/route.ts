import { signal } from "@preact/signals";
import { clearToast } from "../../shared/toast";
import { pause } from "../coach/advice";
import { refuse } from "../game/actions";

export type DialogName =
  | "new"
  | "menu"
  | "settings"
  | "statistics"
  | "calendar"
  | "share"
  | "rules"
  | "keys"
  | "waste"
  | "review"
  | "story"
  | "won";

/** The one dialog that is open. */
export const dialog = signal<DialogName | null>(null);

export function openDialog(name: DialogName): void {
  clearToast();
  pause();
  dialog.value = name;
}

export function closeDialog(): void {
  dialog.value = null;
}

/** Closes the dialog and does something, which may be refused. */
export async function leaveFor(action: () => unknown): Promise<void> {
  closeDialog();
  try {
    await action();
  } catch (error) {
    refuse(error);
  }
}
