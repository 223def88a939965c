/** What can open over the scorekeeper. */
export type SheetName = "correct" | "share" | "setup";
export type Open = (sheet: SheetName) => void;
