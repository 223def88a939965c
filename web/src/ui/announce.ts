/** Speaks to screen readers. Each message is a new node, so that a repeat is read again. */
const KEPT = 6;

const region = document.createElement("div");
region.id = "announcements";
region.className = "visually-hidden";
region.setAttribute("aria-live", "polite");
document.body.append(region);

export function announce(text: string): void {
  const line = document.createElement("p");
  line.textContent = text;
  region.append(line);
  while (region.childElementCount > KEPT) region.firstElementChild?.remove();
}
