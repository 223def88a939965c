import { MenuItem, Sheet } from "../ui/sheet";
import type { TableSheetProps } from "./sheets";

export function RulesSheet({ open, close }: TableSheetProps) {
  return (
    <Sheet title="Rules" onClose={close}>
      <MenuItem title="Players and house rules" onClick={() => open("setup")} />
    </Sheet>
  );
}
