import { renderToStaticMarkup } from "preact-render-to-string";
import { pages } from "./pages";

// The page build runs this under Node, and reads what it prints.
console.log(JSON.stringify(pages.map((page) => ({ ...page, body: renderToStaticMarkup(page.body) }))));
