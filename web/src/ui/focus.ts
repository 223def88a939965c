/** If the control that had the focus has gone or is off, the keyboard goes on from the screen's top. */
export function catchLostFocus(): void {
  if (!document.activeElement?.matches("body, :disabled")) return;
  document.querySelector("main")?.focus({ preventScroll: true });
}
