import { signal } from "@preact/signals";

/** Whether the sheet on show is a dice table, for the shell to lay its cloth. */
export const isAtDice = signal(false);
