import "../styles/base.css";
import { effect } from "@preact/signals";
import { type ComponentChild, render } from "preact";
import { Announcer } from "../announce";
import { closeSheetsOnBack } from "../back";
import { keepFocus } from "../focus";
import { watchInstallOffer } from "../offline";
import { CopyByHand } from "../share";
import { startSpeaker } from "../sound";
import { startToaster, ToasterContext, ToastPlace } from "../toast";
import { surviveTranslation } from "../translation";
import { WordsContext } from "../words";
import { UnsavedNotice } from "./BackupControls";
import { InstallContext } from "./InstallButton";
import { type Page, PageContext } from "./page";

/** Draws into #app, with the toasts, sounds and announcer that every page has. */
export function mount(page: Page, content: ComponentChild): void {
  const root = document.getElementById("app");
  if (!root) throw new Error("the page has no #app");
  root.replaceChildren();
  surviveTranslation(root);
  effect(() => {
    document.documentElement.lang = page.words.language;
  });
  keepFocus(root);
  closeSheetsOnBack();
  startSpeaker(() => page.preferences.value.sound);
  render(
    <PageContext.Provider value={page}>
      <WordsContext.Provider value={page.words}>
        <ToasterContext.Provider value={startToaster(page.words)}>
          <UnsavedNotice />
          <InstallContext.Provider value={watchInstallOffer()}>{content}</InstallContext.Provider>
          <CopyByHand />
          <ToastPlace lowest />
          <Announcer />
        </ToasterContext.Provider>
      </WordsContext.Provider>
    </PageContext.Provider>,
    root,
  );
}
