import { useState } from "preact/hooks";
import { _ } from "../../language/words";
import { Button } from "../../ui/button";

/** Stands at the old end of a long game's log or score sheet, and says why if it fails. */
export function EarlierButton({ show }: { show?: () => Promise<void> }) {
  const [problem, setProblem] = useState("");
  if (!show) return null;
  const tap = () => {
    setProblem("");
    show().catch((error: Error) => setProblem(error.message));
  };
  return (
    <>
      <Button onClick={tap}>{_("Earlier turns")}</Button>
      {problem && <p role="alert">{problem}</p>}
    </>
  );
}
