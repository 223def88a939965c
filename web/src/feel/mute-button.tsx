import { _ } from "../language/words";
import { changeSettings, settings } from "../storage/settings";

const SPEAKER = "M4 9.5h3.5L12 5.5v13l-4.5-4H4z";
const WAVES = "M15.5 9.5a4 4 0 0 1 0 5M18 6.5a8 8 0 0 1 0 11";
const CROSS = "M16 9.5l5 5m0-5l-5 5";

export function MuteButton() {
  const { muted } = settings.value;
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={_("Mute")}
      aria-pressed={muted}
      onClick={() => changeSettings({ muted: !muted })}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={SPEAKER + (muted ? CROSS : WAVES)} />
      </svg>
    </button>
  );
}
