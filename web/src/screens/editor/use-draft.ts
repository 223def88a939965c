/** The position being set up. Changes go to the engine one at a time, so no quick tap is lost. */
import { useEffect, useRef, useState } from "preact/hooks";
import type { Rules } from "../../table/rules/offer";
import { messageOf } from "../../ui/notices";

export interface EditorProps {
  /** The text of the position to start from, or "" for a blank one. */
  position: string;
  onDone: (text: string) => void;
}

export interface Editing {
  draft: { rules: Rules; seats: number; mover: number };
  text: string;
  problem: string;
  doubt?: string;
}

interface Held<Shown> {
  shown?: Shown;
  /** Why the last change was refused. The draft is then as it was before. */
  refusal: string;
  /** What is in the text box, until the draft is next changed by hand. */
  typed: string | null;
  /** How many texts have been read, so that fields which keep their own typing start afresh. */
  readings: number;
}

export interface Draft<Shown> extends Held<Shown> {
  change: (ask: (shown: Shown) => Promise<Shown>) => void;
  type: (text: string) => void;
  /** Hands over the position once every change is in, unless it is impossible. */
  finish: () => Promise<boolean>;
}

export function useDraft<Shown extends Editing>(
  read: (text: string) => Promise<Shown>,
  { position, onDone }: EditorProps,
): Draft<Shown> {
  const [held, setHeld] = useState<Held<Shown>>({ refusal: "", typed: null, readings: 0 });
  const latest = useRef(held);
  const queue = useRef(Promise.resolve());
  const hold = (part: Partial<Held<Shown>>) => {
    latest.current = { ...latest.current, ...part };
    setHeld(latest.current);
  };
  const inTurn = (work: () => Promise<void>) => {
    queue.current = queue.current.then(work).catch((error) => hold({ refusal: messageOf(error) }));
  };
  const load = (text: string) =>
    inTurn(async () => {
      hold({ shown: await read(text), refusal: "", readings: latest.current.readings + 1 });
    });
  const change = (ask: (shown: Shown) => Promise<Shown>) =>
    inTurn(async () => {
      const { shown } = latest.current;
      if (shown) hold({ shown: await ask(shown), refusal: "", typed: null });
    });
  const type = (text: string) => {
    hold({ typed: text });
    load(text);
  };
  const finish = async () => {
    await queue.current;
    const { shown, refusal } = latest.current;
    if (refusal || !shown?.text) return false;
    onDone(shown.text);
    return true;
  };
  useEffect(() => {
    // A blank board first, so that text which cannot be read still leaves something to edit.
    load("");
    if (position) type(position);
  }, []);
  return { ...held, change, type, finish };
}
