import { Lazy } from "../../ui/lazy";
import type { EditorProps } from "./use-draft";

/** Sets up a position, starting from `position`. Its script is fetched when it is first opened. */
export function PositionEditor({ game, ...props }: EditorProps & { game: "dice" | "cards" }) {
  return game === "cards" ? (
    <Lazy key={game} load={() => import("./cards")}>
      {({ CardEditor }) => <CardEditor {...props} />}
    </Lazy>
  ) : (
    <Lazy key={game} load={() => import("./dice")}>
      {({ DiceEditor }) => <DiceEditor {...props} />}
    </Lazy>
  );
}
