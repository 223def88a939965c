import { signal } from "@preact/signals";
import type { Game } from "../../engine/opening";

/** The game on a room's table, for the shell to lay its cloth. The rest loads only when asked. */
export const roomGame = signal<Game | undefined>(undefined);

/** The name of the variant on that table. */
export const roomVariant = signal<string | undefined>(undefined);
