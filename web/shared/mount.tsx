import "./styles/base.css";
import { type ComponentChild, render } from "preact";
import { Announcer } from "./announce";
import { applyPreferences } from "./preferences";
import { Toasts } from "./toast";
import { surviveTranslation } from "./translation";

/** Draws a page into #app, with the theme, toasts and announcer that every page has. */
export function mount(page: ComponentChild): void {
  const root = document.getElementById("app");
  if (!root) throw new Error("the page has no #app");
  applyPreferences();
  root.replaceChildren();
  surviveTranslation(root);
  render(
    <>
      {page}
      <Toasts />
      <Announcer />
    </>,
    root,
  );
}
