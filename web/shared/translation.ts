/**
 * A browser's translator swaps text nodes for <font> elements, and Preact would go on changing the nodes that left the
 * page. So each is put back, empty, beside its translation. When anything else changes its parent's text, the
 * translation goes and the originals speak again, to be translated afresh.
 */
const originals = new WeakMap<Node, Map<Node, string | null>>();

const isTranslation = (node: Node): node is HTMLElement => node.nodeName === "FONT";
const isText = (node: Node): boolean => node.nodeType === Node.TEXT_NODE;

function keepOriginals({ target: parent, removedNodes, nextSibling }: MutationRecord): void {
  const kept = originals.get(parent) ?? new Map<Node, string | null>();
  for (const text of [...removedNodes].filter(isText)) {
    if (!kept.has(text)) kept.set(text, text.nodeValue);
    text.nodeValue = "";
    parent.insertBefore(text, nextSibling?.parentNode === parent ? nextSibling : null);
  }
  originals.set(parent, kept);
}

function dropTranslation(parent: Node, rewritten: Set<Node>): void {
  const kept = originals.get(parent);
  if (!kept) return;
  originals.delete(parent);
  for (const [text, words] of kept) if (!rewritten.has(text)) text.nodeValue = words;
  for (const font of [...parent.childNodes].filter(isTranslation)) font.remove();
}

export function surviveTranslation(root: Node): void {
  const observer = new MutationObserver((records) => {
    const translated = new Set(records.flatMap((r) => ([...r.addedNodes].some(isTranslation) ? [r.target] : [])));
    const rewritten = new Set(records.flatMap((r) => (r.type === "characterData" ? [r.target] : [])));
    for (const record of records) {
      const parent = record.type === "characterData" ? record.target.parentNode : record.target;
      if (translated.has(record.target)) keepOriginals(record);
      else if (parent) dropTranslation(parent, rewritten);
    }
    // What was just done here is no news.
    observer.takeRecords();
  });
  observer.observe(root, { subtree: true, childList: true, characterData: true });
}
