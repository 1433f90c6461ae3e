import { createRequire } from "node:module";
import { parse as parseScript } from "acorn";
import { full } from "acorn-walk";
import { parse as parseStyles, walk } from "css-tree";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Whether MDN's data has a feature working with no flag in that version of a browser. The bundler adds prefixes. */
function worksIn(feature, browser, version) {
  return [feature.__compat.support[browser] ?? []]
    .flat()
    .filter(
      (entry) => !entry.flags && !entry.alternative_name && (!entry.version_removed || entry.partial_implementation),
    )
    .some((entry) => entry.version_added && Number.parseFloat(entry.version_added.replace("≤", "")) <= version);
}

/** Every feature below some, at any depth, by its own name. */
function byName(...roots) {
  const index = new Map();
  const visit = (parent) => {
    for (const [name, feature] of Object.entries(parent)) {
      if (name === "__compat") continue;
      if (feature.__compat) index.set(name, [...(index.get(name) ?? []), feature]);
      visit(feature);
    }
  };
  roots.forEach(visit);
  return index;
}

// One plain word, such as path or last, is far more often a name of ours than of some new interface.
const members = new Map([
  ...[...byName(api, javascript.builtins)].filter(([name]) => /[a-z][A-Z]/.test(name)),
  ...["union", "intersection", "difference"].map((name) => [name, [javascript.builtins.Set[name]]]),
]);
const cssFunctions = byName(css.types);
const units = { dvh: "dynamic", dvw: "dynamic", svh: "small", svw: "small", lvh: "large", lvw: "large" };

/** Yields each name that a script uses, with the features that it may stand for. */
function usedInScript(text) {
  const used = [];
  full(parseScript(text, { ecmaVersion: "latest", sourceType: "module" }), (node) => {
    if (node.type === "Identifier" && node.name.length > 3) {
      used.push([node.name, [api[node.name] ?? javascript.builtins[node.name] ?? api.Window[node.name]]]);
    } else if (node.type === "MemberExpression" && !node.computed) {
      const [owner, name] = [node.object.name, node.property.name];
      const known = api[owner]?.[`${name}_static`] ?? javascript.builtins[owner]?.[name];
      const global = { document: api.Document, navigator: api.Navigator, window: api.Window, crypto: api.Crypto }[
        owner
      ];
      // Types are gone by now, so any other member counts as working if some interface has a working one of that name.
      if (known ?? global?.[name]) used.push([`${owner}.${name}`, [known ?? global[name]]]);
      else used.push([`.${name}`, members.get(name) ?? []]);
    }
  });
  return used;
}

function usedInStyles(text) {
  const used = [];
  walk(parseStyles(text, { parseCustomProperty: true }), function (node) {
    const { name } = node;
    const property = css.properties[this.declaration?.property];
    const [label, ...features] =
      {
        Declaration: () => [node.property, css.properties[node.property]],
        Identifier: () => [`${this.declaration?.property}: ${name}`, property?.[name]],
        Function: () => [`${name}()`, ...(cssFunctions.get(name) ?? [])],
        Dimension: () => [
          node.unit,
          css.types.length[units[node.unit] ? `viewport_percentage_units_${units[node.unit]}` : node.unit],
        ],
        Atrule: () => [`@${name}`, css["at-rules"][name]],
        Feature: () => [`(${name})`, css["at-rules"].media[name]],
        PseudoClassSelector: () => [`:${name}`, css.selectors[name]],
        PseudoElementSelector: () => [`::${name}`, css.selectors[name]],
        NestingSelector: () => ["&", css.selectors.nesting],
      }[node.type]?.() ?? [];
    used.push([label, features]);
  });
  return used;
}

/** Names what a script or a style sheet uses that one of the browsers, such as { firefox: 121 }, lacks. */
export function lacking(kind: "js" | "css", text: string, browsers: Record<string, number>): string[] {
  const found = new Set<string>();
  for (const [name, candidates] of kind === "js" ? usedInScript(text) : usedInStyles(text)) {
    const features = candidates.filter((feature) => feature?.__compat);
    const works = (feature) => Object.entries(browsers).every(([browser, from]) => worksIn(feature, browser, from));
    if (features.length && !features.some(works)) found.add(name);
  }
  return [...found].sort();
}
