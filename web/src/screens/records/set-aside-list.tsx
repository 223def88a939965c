import { useState } from "preact/hooks";
import { listSetAside } from "../../device/set-aside";
import { language } from "../../language/current";
import { _ } from "../../language/words";
import { readStored, writeStored } from "../../storage/local";
import { Button } from "../../ui/button";
import { download } from "../../ui/download";

export function SetAsideList() {
  const [copies, setCopies] = useState(listSetAside);
  if (copies.length === 0) return null;
  const discard = (key: string) => {
    writeStored(key, null);
    setCopies(listSetAside());
  };
  return (
    <section>
      <h2>{_("Set aside")}</h2>
      <p>
        {_(
          "These were damaged, or came from a newer version. Each is kept exactly as it was found.",
        )}
      </p>
      {copies.map(({ key, name, when }) => (
        <div class="button-row set-aside" key={key}>
          <span>{_("{name}, {date}", { name, date: when.toLocaleString(language.locale) })}</span>
          <Button onClick={() => download(`${key}.txt`, readStored(key) ?? "", "text/plain")}>
            {_("Download")}
          </Button>
          <Button onClick={() => discard(key)}>{_("Discard")}</Button>
        </div>
      ))}
    </section>
  );
}
