/** What this device remembers between rooms. The secret, and never the name, holds its seats. */
import { readStoredObject, writeStored } from "../../storage/local";

const KEY = "sevens.room";
const VERSION = 1;

interface Identity {
  secret: string;
  name: string;
  /** The last room in which it had a place. */
  code: string;
}

export function identity(): Identity {
  const { secret, name, code } = readStoredObject(KEY);
  const text = (value: unknown) => (typeof value === "string" ? value : "");
  const found = { secret: text(secret), name: text(name), code: text(code) };
  if (/^[0-9a-f]{32}$/.test(found.secret)) return found;
  // Unlike `randomUUID`, this is there on plain http.
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0"));
  return store({ ...found, secret: hex.join("") });
}

export function remember(change: Partial<Omit<Identity, "secret">>): void {
  store({ ...identity(), ...change });
}

function store(kept: Identity): Identity {
  writeStored(KEY, JSON.stringify({ version: VERSION, ...kept }));
  return kept;
}
