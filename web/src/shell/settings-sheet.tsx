import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { LanguageChooser } from "../language/chooser";
import {
  changeSettings,
  PACES,
  type Settings,
  settings,
  settingsOpen,
  THEMES,
} from "../storage/settings";
import { Choice, Switch } from "../ui/controls";
import { Sheet } from "../ui/sheet";
import { capitalised } from "../ui/words";

/** No browser says whether there is a keyboard. A mouse suggests one, and a key proves it. */
const hasKeyboard = signal(matchMedia("(any-pointer: fine)").matches);
addEventListener("keydown", ({ target }) => {
  // A keyboard on the screen types only into fields.
  const typing = target instanceof Element && target.matches("input:read-write, textarea");
  if (!typing) hasKeyboard.value = true;
});

function options<T extends string>(values: readonly T[]) {
  return values.map((value) => ({ value, title: capitalised(value) }));
}

const Key = ({ name }: { name: string }) => <b translate={false}>{name}</b>;

export function SettingsSheet({ onClose }: { onClose: () => void }) {
  useLayoutEffect(() => {
    settingsOpen.value = true;
    return () => {
      settingsOpen.value = false;
    };
  }, []);
  return (
    <Sheet title="Settings" onClose={onClose}>
      <Switch
        label="Sound"
        line="With vibration, on a device that has it."
        checked={!settings.value.muted}
        onChange={(on) => changeSettings({ muted: !on })}
      />
      <Switch
        label="Pass for me"
        line="At cards, when nothing fits."
        checked={settings.value.autoPass}
        onChange={(autoPass) => changeSettings({ autoPass })}
      />
      <Switch
        label="Finish for me"
        line="Plays your last cards, or banks a winning score, once there is nothing to decide."
        checked={settings.value.autoFinish}
        onChange={(autoFinish) => changeSettings({ autoFinish })}
      />
      <Choice
        legend="The computer’s pace"
        options={options(Object.keys(PACES) as Settings["pace"][])}
        value={settings.value.pace}
        onChange={(pace) => changeSettings({ pace })}
      />
      <Choice
        legend="Theme"
        options={options(THEMES)}
        value={settings.value.theme}
        onChange={(theme) => changeSettings({ theme })}
      />
      <LanguageChooser />
      {hasKeyboard.value && (
        <p class="fine-print">
          Keys: <Key name="R" /> rolls, <Key name="S" /> stops, <Key name="P" /> passes. The arrow
          keys move along your hand and Enter plays a card.
        </p>
      )}
    </Sheet>
  );
}
