import "./styles/theme.css";
import "./styles/base.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { engineStatus, startEngine } from "./engine/client";
import { registerOffline } from "./offline";
import { App } from "./shell/app";
import { settings } from "./storage/settings";

effect(() => {
  document.documentElement.dataset.theme = settings.value.theme;
  document.documentElement.dataset.engine = engineStatus.value.state;
});

startEngine();
const root = document.getElementById("app");
if (root) render(<App />, root);
registerOffline();
