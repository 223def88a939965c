/** A save that cannot be read is copied out of the way before anything takes its place. */

import { _ } from "../language/words";
import { neverOverwrite, readStored, storedKeys, tryToStore } from "../storage/local";
import { notify } from "../ui/notices";

const PREFIX = "sevens.set-aside.";

export interface SetAside {
  key: string;
  name: string;
  when: Date;
}

export function setAside(key: string, message: string): void {
  const copy = `${PREFIX}${Date.now()}.${key.replace("sevens.", "")}`;
  const copied = tryToStore(copy, readStored(key));
  if (!copied) neverOverwrite(key);
  const where = copied ? _("It is set aside under Records.") : _("It has been left as it is.");
  notify(`${message} ${where}`, { stays: true });
}

export function listSetAside(): SetAside[] {
  return storedKeys(PREFIX)
    .sort()
    .map((key) => {
      const [time, ...name] = key.slice(PREFIX.length).split(".");
      return { key, name: name.join(" "), when: new Date(Number(time)) };
    });
}
