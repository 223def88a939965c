import type { Session } from "./session";

export type SheetName =
  | "opponent"
  | "deal"
  | "setup"
  | "coach"
  | "note"
  | "fairness"
  | "scores"
  | "share"
  | "shelf"
  | "more";

export type OpenSheet = (sheet: SheetName) => void;

export interface TableSheetProps {
  session: Session;
  open: OpenSheet;
  close: () => void;
}
