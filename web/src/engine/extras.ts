import { _ } from "../language/words";

/** What to tell a player who needs this file of the site, which could not be fetched. */
export function missingWords(file: string): string {
  if (file.startsWith("puzzles/")) return _("These puzzles are not on this device yet.");
  if (file.startsWith("classroom/")) return _("This part of the lab is not on this device yet.");
  if (file.startsWith("scorekeeper/")) return _("The scorekeeper is not on this device yet.");
  return _("The solver's table for these rules is not here yet.");
}
