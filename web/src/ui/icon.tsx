const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  more: "M4 12h1.2M11.4 12h1.2M18.8 12H20",
  down: "M7 10l5 5 5-5",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4.5v5M9 14.5v5",
  guide:
    "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13",
  hint: "M9.5 20h5M9 16.5c0-2.5-3-3.5-3-7a6 6 0 0 1 12 0c0 3.5-3 4.5-3 7z",
  trophy: "M8 4h8v6a4 4 0 0 1-8 0zM8 6H4c0 3 1.5 5 4 5m8-5h4c0 3-1.5 5-4 5m-4 3v6m-4 0h8",
  crown: "M4 19L2.5 7l5.5 4.5L12 4l4 7.5L21.5 7 20 19z",
  people:
    "M9 11a3 3 0 1 0 0-6 3 3 0 0 0 0 6zM3 19c0-7 12-7 12 0M16 5c4 0 4 6 0 6M18 14c2 1 3 2.5 3 5",
  chart: "M4 20h16M7 20v-6m5 6V5m5 15v-10",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v5m8-5v5",
  tally: "M6 5v14M10 5v14M14 5v14M18 5v14M3 16l18-8",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  tick: "M5 12.5l4.5 4.5L19 7.5",
  flame:
    "M12 21c-4 0-6.5-2.5-6.5-6S9 9.5 10.5 3c3 1.5 4 4.5 4 7 .8-.3 1.5-1 2-2 1.3 2 2 4.5 2 7 0 3.5-2.5 6-6.5 6z",
  dice: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  cards: "M8 3h8a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM12 9l2 3-2 3-2-3z",
  puzzle: "M5 8h4a2.5 2.5 0 1 1 4 0h4v4a2.5 2.5 0 1 1 0 4v4H5v-4a2.5 2.5 0 1 0 0-4z",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
