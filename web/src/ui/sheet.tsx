import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { _ } from "../language/words";
import { Button, IconButton } from "./button";
import { useBackToClose } from "./history";
import "./sheet.css";

interface SheetProps {
  title: string;
  onClose: () => void;
  /** A form's Close button, which alone throws the typing away. A tap outside it does nothing. */
  onDiscard?: () => void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered: a bottom sheet on a phone. */
export function Sheet({ title, onClose, onDiscard, children }: SheetProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useBackToClose(onClose);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    const element = dialog.current;
    element?.showModal();
    return () => {
      element?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  return (
    <dialog
      class="sheet"
      ref={dialog}
      aria-labelledby={heading}
      onCancel={onClose}
      onMouseDown={(event) => !onDiscard && event.target === dialog.current && onClose()}
    >
      <div class="sheet-head">
        <h2 id={heading}>{title}</h2>
        <IconButton icon="close" label={_("Close")} onClick={onDiscard ?? onClose} />
      </div>
      <div class="sheet-body">{children}</div>
    </dialog>
  );
}

interface SheetButtonProps {
  label: string;
  title: string;
  disabled?: boolean;
  children: (close: () => void) => ComponentChildren;
}

/** A button that opens a sheet. */
export function SheetButton({ label, title, disabled, children }: SheetButtonProps) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button aria-haspopup="dialog" disabled={disabled} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && (
        <Sheet title={title} onClose={close}>
          {children(close)}
        </Sheet>
      )}
    </>
  );
}

interface MenuItemProps {
  title: string;
  line?: string;
  disabled?: boolean;
  current?: boolean;
  onClick: () => void;
}

export function MenuItem({ title, line, disabled, current, onClick }: MenuItemProps) {
  return (
    <button
      type="button"
      class="menu-item"
      disabled={disabled}
      aria-current={current}
      onClick={onClick}
    >
      <strong>{title}</strong> {line && <span>{line}</span>}
    </button>
  );
}
