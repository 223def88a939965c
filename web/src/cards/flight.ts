/** Flies a card to its place on the table: from the hand if it was tapped, else from a rival. */
const FLIGHT_MS = 260;

let liftOff: { card: string; from: DOMRect } | null = null;

export function noteLiftOff(card: string, element: Element): void {
  liftOff = { card, from: element.getBoundingClientRect() };
}

export function land(card: string, element: Element): void {
  const from =
    liftOff?.card === card
      ? liftOff.from
      : document.querySelector(".seats")?.getBoundingClientRect();
  if (!from || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const to = element.getBoundingClientRect();
  const across = from.x + from.width / 2 - (to.x + to.width / 2);
  const start = { translate: `${across}px ${from.y - to.y}px`, scale: 1.2, rotate: "-8deg" };
  element.animate([{ ...start, offset: 0 }], { duration: FLIGHT_MS, easing: "ease-out" });
}
