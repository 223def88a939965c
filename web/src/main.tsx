import "./styles/theme.css";
import "./styles/base.css";
import "./shell/too-old.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { engineStatus } from "./engine/client";
import { language } from "./language/load";
import { registerOffline } from "./offline";
import { App } from "./shell/app";
import { surviveTranslation } from "./shell/translation";
import { settings } from "./storage/settings";
import { notify } from "./ui/notices";

effect(() => {
  document.documentElement.dataset.theme = settings.value.theme;
  document.documentElement.dataset.engine = engineStatus.value.state;
});

const root = document.getElementById("app");
const tooOld = document.getElementById("too-old");
if (root && tooOld && getComputedStyle(tooOld).display === "none") {
  // Loading, drawing and layout in one task would keep a slow phone from answering a tap.
  setTimeout(() => surviveTranslation(root, () => render(<App />, root)));
  registerOffline();
  if (language.failed) notify("Your language could not be loaded, so this is in English.");
}
