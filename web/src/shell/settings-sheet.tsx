import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { _, rich } from "../language/words";
import { changeSettings, type Settings, settings, settingsOpen } from "../storage/settings";
import { Choice, Switch } from "../ui/controls";
import { Sheet } from "../ui/sheet";
import { LanguageChooser } from "./language-chooser";

/** No browser says whether there is a keyboard. A mouse suggests one, and a key proves it. */
const hasKeyboard = signal(matchMedia("(any-pointer: fine)").matches);
addEventListener("keydown", ({ target }) => {
  // A keyboard on the screen types only into fields.
  const typing = target instanceof Element && target.matches("input:read-write, textarea");
  if (!typing) hasKeyboard.value = true;
});

const PACE_TITLES: Record<Settings["pace"], string> = {
  slow: _("Slow"),
  normal: _("Normal"),
  fast: _("Fast"),
  instant: _("Instant"),
};
const THEME_TITLES: Record<Settings["theme"], string> = {
  // Translators: the colour theme that follows the device.
  system: _("System"),
  // Translators: a colour theme.
  light: _("Light"),
  dark: _("Dark"),
};

function options<T extends string>(titles: Record<T, string>) {
  return (Object.keys(titles) as T[]).map((value) => ({ value, title: titles[value] }));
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
    <Sheet title={_("Settings")} onClose={onClose}>
      <Switch
        label={_("Sound")}
        line={_("With vibration, on a device that has it.")}
        checked={!settings.value.muted}
        onChange={(on) => changeSettings({ muted: !on })}
      />
      <Switch
        label={_("Pass for me")}
        line={_("At cards, when nothing fits.")}
        checked={settings.value.autoPass}
        onChange={(autoPass) => changeSettings({ autoPass })}
      />
      <Switch
        label={_("Finish for me")}
        line={_(
          "Plays your last cards, or banks a winning score, once there is nothing to decide.",
        )}
        checked={settings.value.autoFinish}
        onChange={(autoFinish) => changeSettings({ autoFinish })}
      />
      <Choice
        legend={_("The computer’s pace")}
        options={options(PACE_TITLES)}
        value={settings.value.pace}
        onChange={(pace) => changeSettings({ pace })}
      />
      <Choice
        legend={_("Theme")}
        options={options(THEME_TITLES)}
        value={settings.value.theme}
        onChange={(theme) => changeSettings({ theme })}
      />
      <LanguageChooser />
      {hasKeyboard.value && (
        <p class="fine-print">
          {rich(
            "Keys: {r} rolls, {s} stops, {p} passes. The arrow keys move along your hand and Enter plays a card.",
            { r: <Key name="R" />, s: <Key name="S" />, p: <Key name="P" /> },
          )}
        </p>
      )}
    </Sheet>
  );
}
