import { changeSettings, PACES, type Settings, settings, THEMES } from "../storage/settings";
import { Choice } from "../ui/controls";
import { Sheet } from "../ui/sheet";
import { capitalised } from "../ui/words";

function options<T extends string>(values: readonly T[]) {
  return values.map((value) => ({ value, title: capitalised(value) }));
}

const Key = ({ name }: { name: string }) => <b translate={false}>{name}</b>;

export function SettingsSheet({ onClose }: { onClose: () => void }) {
  return (
    <Sheet title="Settings" onClose={onClose}>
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
      <p class="fine-print">
        Keys: <Key name="R" /> rolls, <Key name="S" /> stops, <Key name="P" /> passes. The arrow
        keys move along your hand and Enter plays a card.
      </p>
    </Sheet>
  );
}
