import type { Session } from "../../device/session";

export type SheetName =
  | "opponent"
  | "deal"
  | "rules"
  | "setup"
  | "coach"
  | "note"
  | "fairness"
  | "scores"
  | "share"
  | "shelf"
  | "more";

export interface TableProps {
  session: Session;
  open: (sheet: SheetName) => void;
}

export interface TableSheetProps extends TableProps {
  close: () => void;
  /** Makes a menu item's handler, which acts and then closes the menu. */
  closing: (action: () => Promise<unknown>) => () => void;
}
