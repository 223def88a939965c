/**
 * Keeps text changing under a browser's page translation, which swaps Preact's text nodes for its
 * own. Each goes back beside its stand-in, emptied, so that Preact can still write to it. When
 * Preact next changes that element, the stand-ins go, and the browser translates the new text.
 */
import { options } from "preact";

/** What Preact last wrote in a node that a translator has changed or replaced. */
const written = new WeakMap<Node, string>();
const standIns = new WeakSet<Node>();

function restore(parent: Node): void {
  for (const child of [...parent.childNodes]) {
    if (standIns.has(child)) child.remove();
    else if (written.has(child)) child.nodeValue = written.get(child) ?? "";
    written.delete(child);
  }
}

function remember(node: Node, text: string | null): void {
  if (!written.has(node)) written.set(node, text ?? "");
}

function afterTranslator(changes: MutationRecord[]): void {
  const removed = new Set<Node>();
  for (const { type, target, oldValue, addedNodes, removedNodes } of changes) {
    if (type === "characterData") remember(target, oldValue);
    for (const node of removedNodes) removed.add(node);
    for (const node of addedNodes) if (!removed.has(node) && !written.has(node)) standIns.add(node);
  }
  // Latest first, so that each finds its neighbours as it left them.
  for (const { target, removedNodes, nextSibling } of changes.toReversed()) {
    for (const node of removedNodes) {
      if (!(node instanceof Text) || node.parentNode || standIns.has(node)) continue;
      remember(node, node.data);
      node.data = "";
      target.insertBefore(node, nextSibling?.parentNode === target ? nextSibling : null);
    }
  }
  // "Show original" takes the stand-ins away.
  for (const { target, removedNodes } of changes) {
    const undone = [...removedNodes].some((node) => standIns.has(node));
    if (undone && ![...target.childNodes].some((node) => standIns.has(node))) restore(target);
  }
}

function afterPreact(changes: MutationRecord[]): void {
  for (const { target } of changes) written.delete(target);
  const parents = changes.map(({ target }) =>
    target instanceof Text ? target.parentNode : target,
  );
  for (const parent of new Set(parents)) if (parent) restore(parent);
}

/** Any change to `root` outside one of Preact's renders is taken for a translator's. */
export function surviveTranslation(root: Element, firstRender: () => void): void {
  const observer = new MutationObserver((changes) => handle(afterTranslator, changes));
  function handle(respond: typeof afterPreact, changes = observer.takeRecords()): void {
    respond(changes);
    observer.takeRecords();
  }
  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      handle(afterTranslator);
      try {
        render();
      } finally {
        handle(afterPreact);
      }
    });
  firstRender();
  observer.observe(root, { subtree: true, childList: true, characterDataOldValue: true });
}
