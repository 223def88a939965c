import type { TableView } from "../../generated/routes";

/** Sounds and vibrates for what has just happened at a table. */
export function useFeel(_view: TableView): void {}
