/** The suit symbols and court figures that every card refers to. Rendered once. */
const SUIT_PATHS = {
  S: "M10 0C7.5 4.5 1 7.5 1 12.2c0 4.3 5.2 5.6 8 2.3C8.8 17 8 18.7 6.3 20h7.4c-1.7-1.3-2.5-3-2.7-5.5 2.8 3.3 8 2 8-2.3C19 7.5 12.5 4.5 10 0z",
  H: "M10 19.5C7.5 15 .5 11 .5 5.9.5.2 8.3-1 10 4.7 11.7-1 19.5.2 19.5 5.9 19.5 11 12.5 15 10 19.5z",
  D: "M10 0q3.4 5.6 8 10-4.6 4.4-8 10-3.4-5.6-8-10 4.6-4.4 8-10z",
  C: "M10 0a4.4 4.4 0 0 0-3.1 7.6A4.4 4.4 0 1 0 9.1 13.3C9 16.3 8.2 18.5 6.3 20h7.4c-1.9-1.5-2.7-3.7-2.8-6.7a4.4 4.4 0 1 0 2.2-5.7A4.4 4.4 0 0 0 10 0z",
};
const GOLD = "#e9b53a";
const BLUE = "#27518f";

function Bust({ hair }: { hair: string }) {
  return (
    <>
      <path d={hair} fill="#8a5a22" />
      <path d="M1 40c1-9 7-11 13-13h12c6 2 12 4 13 13z" fill="currentColor" />
      <path d="M13 27l7 13 7-13z" fill={BLUE} />
      <path d="M12 28l6 12m10-12l-6 12M6 33l3 7m25-7l-3 7" stroke={GOLD} stroke-width="1.8" />
      <ellipse cx="20" cy="19" rx="7" ry="9" fill="#f8dcb9" />
      <path d="M17 18v.6m6-.6v.6m-4.5 4.6q1.5 1 3 0" fill="none" stroke-width="1.3" />
    </>
  );
}

export function CardArt() {
  return (
    <svg class="visually-hidden" aria-hidden="true">
      {Object.entries(SUIT_PATHS).map(([suit, path]) => (
        <symbol key={suit} id={`suit-${suit}`} viewBox="0 0 20 20">
          <path d={path} />
        </symbol>
      ))}
      <symbol id="court-K" viewBox="0 0 40 40">
        <g stroke="#2b2118" stroke-width=".6" stroke-linecap="round" stroke-linejoin="round">
          <Bust hair="M12 12c-3 6-3 11-1 14h18c2-3 2-8-1-14z" />
          <path d="M13 21q3 2 7 .5 4 1.5 7-.5 0 8-7 11-7-3-7-11z" fill="#f1efe8" />
          <path d="M12 13L10 2l5.5 5L20 .5 24.5 7 30 2l-2 11z" fill={GOLD} />
        </g>
      </symbol>
      <symbol id="court-Q" viewBox="0 0 40 40">
        <g stroke="#2b2118" stroke-width=".6" stroke-linecap="round" stroke-linejoin="round">
          <Bust hair="M13 10C8 16 11 24 6 31h28c-5-7-2-15-7-21z" />
          <path d="M13 13l-1.5-7 4.5 3 4-6 4 6 4.5-3-1.5 7q-7-3-14 0z" fill={GOLD} />
          <circle cx="20" cy="2.4" r="1.7" fill="currentColor" />
        </g>
      </symbol>
      <symbol id="court-J" viewBox="0 0 40 40">
        <g stroke="#2b2118" stroke-width=".6" stroke-linecap="round" stroke-linejoin="round">
          <Bust hair="M13 12c-3 4-3 8-1 11h16c2-3 2-7-1-11z" />
          <path d="M24 9c1-6 6-8 12-8-1 5-5 8-12 8z" fill={GOLD} />
          <path d="M12 14C5 9 14 5 21 5s13 5 7 9q-8-3-16 0z" fill={BLUE} />
        </g>
      </symbol>
    </svg>
  );
}
