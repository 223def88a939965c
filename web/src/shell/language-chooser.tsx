import { useState } from "preact/hooks";
import { NAMES, wantedLanguage } from "../language/choice";
import { language } from "../language/current";
import { fetchBundle } from "../language/load";
import { folderOf, linkTo, page } from "../language/page";
import { _ } from "../language/words";
import { cannotSave } from "../storage/local";
import { changeSettings, settings } from "../storage/settings";
import { Choice } from "../ui/controls";

/** Every move is already stored. Only the bare root can change its language in place. */
function startAgainIn(code: string): void {
  if (page.language) location.replace(linkTo(folderOf(code, page.slug)) + location.hash);
  else location.reload();
}

export function LanguageChooser() {
  const [problem, setProblem] = useState("");
  const choose = async (choice: string) => {
    const code = wantedLanguage(choice);
    try {
      await fetchBundle(code);
    } catch {
      return setProblem(_("That language is not on this device yet. Check the connection."));
    }
    changeSettings({ language: choice });
    if (cannotSave.value)
      setProblem(_("Changing the language needs storage, which is blocked or full."));
    else if (code !== language.code) startAgainIn(code);
  };
  const options = [
    { value: "", title: _("Automatic") },
    ...Object.entries(NAMES).map(([value, title]) => ({ value, title })),
  ];
  return (
    <div class="languages">
      <Choice
        legend={_("Language")}
        options={options}
        value={settings.value.language}
        onChange={choose}
      />
      <p class="problem" role="alert">
        {problem}
      </p>
      <p class="fine-print">
        {_(
          "The translations are model-made, and not yet reviewed by native speakers. To correct or add one, see docs/languages.md in the source.",
        )}
      </p>
    </div>
  );
}
