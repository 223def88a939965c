import "./styles/theme.css";
import "./styles/base.css";
import "./shell/too-old.css";
import "./shell/pages/pages.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { persistWhenAGameEnds } from "./device/persist";
import { engineStatus } from "./engine/client";
import { language } from "./language/current";
import { registerOffline } from "./offline";
import { App } from "./shell/app";
import { surviveTranslation } from "./shell/translation";
import { settings } from "./storage/settings";
import { guardAgainstSlips } from "./ui/guard";
import { notify } from "./ui/notices";

effect(() => {
  document.documentElement.dataset.theme = settings.value.theme;
  document.documentElement.dataset.engine = engineStatus.value.state;
});

/** Replaces what the build drew, which knew nothing of this player's games. */
function takeOver(root: HTMLElement): void {
  root.replaceChildren();
  root.removeAttribute("data-built");
  render(<App />, root);
}

const root = document.getElementById("app");
const tooOld = document.getElementById("too-old");
if (root && tooOld && getComputedStyle(tooOld).display === "none") {
  // Loading, drawing and layout in one task would keep a slow phone from answering a tap.
  setTimeout(() => surviveTranslation(root, () => takeOver(root)));
  guardAgainstSlips();
  registerOffline();
  persistWhenAGameEnds();
  if (language.failed) notify("Your language could not be loaded, so this is in English.");
}
