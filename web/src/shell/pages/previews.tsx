/** The picture that a shared link shows for each page. It has no words, so it suits any language. */
import type { ComponentChildren } from "preact";
import { renderToString } from "preact-render-to-string";
import { FullFace } from "../../ui/card";
import { CardArt } from "../../ui/card-art";
import { Die } from "../../ui/die";

/** The light theme's colours. The program that paints these reads no variables or nested rules. */
const STYLE = `
  text { font-family: Roboto; font-size: 12px; font-weight: 700; }
  text { letter-spacing: -1px; text-anchor: middle; }
  .black { color: #171c22; fill: #171c22; }
  .red { color: #bf1c24; fill: #bf1c24; }
  .die { fill: #171c22; }
  .die-face { fill: #fffdf7; stroke: #c4bba4; }
  .die-edge { fill: #c4bba4; }
  .die-ring { fill: none; stroke: #8a6400; stroke-width: 2; }
  .doubles .die-face { fill: #ffd15c; stroke: #bd8c12; }
  .doubles .die-edge { fill: #bd8c12; }
  .out { fill: #fff; }
  .out .die-face { fill: #cf2b26; stroke: #861511; }
  .out .die-edge { fill: #861511; }`;

type Tone = Parameters<typeof Die>[0]["tone"];

/** Dice in a row about the middle, each tilted the other way from the last. */
function Roll({ faces, tone, size = 300 }: { faces: number[]; tone?: Tone; size?: number }) {
  return faces.map((face, place) => {
    const across = (place - (faces.length - 1) / 2) * size * 1.25;
    const tilt = place % 2 ? 13 : -13;
    return (
      <g key={across} transform={`translate(${across}) rotate(${tilt})`}>
        <svg x={-size / 2} y={-size / 2} width={size} height={size} aria-hidden="true">
          <Die face={face} tone={tone} />
        </svg>
      </g>
    );
  });
}

/** Cards held in a fan about the middle. */
function Fan({ cards, spread = 14 }: { cards: string; spread?: number }) {
  return cards.split(" ").map((card, place, all) => {
    const turn = (place - (all.length - 1) / 2) * spread;
    const ink = /[HD]$/.test(card) ? "red" : "black";
    return (
      <g key={card} transform={`rotate(${turn} 0 620) scale(4.6) translate(-25 -44)`}>
        <rect x="-.8" y=".6" width="50.8" height="70.4" rx="6" fill="#000" opacity=".25" />
        <rect width="50" height="70" rx="5.5" fill="#fffdf7" />
        <g class={ink}>
          <FullFace rank={card.slice(0, -1)} suit={card.slice(-1)} />
        </g>
      </g>
    );
  });
}

const SCENES: Record<string, ComponentChildren> = {
  home: (
    <>
      <g transform="translate(-280)">
        <Roll faces={[3, 4]} size={175} />
      </g>
      <g transform="translate(235 5) scale(.85)">
        <Fan cards="6S 7D 8C" spread={11} />
      </g>
    </>
  ),
  "sevens-out": <Roll faces={[3, 4]} tone="out" />,
  pig: <Roll faces={[1]} tone="out" size={360} />,
  "two-dice-pig": <Roll faces={[1, 6]} />,
  "big-pig": <Roll faces={[1, 1]} tone="doubles" />,
  sevens: <Fan cards="5S 6S 7S 8S 9S" />,
  parliament: <Fan cards="6D 8D 7D" spread={20} />,
  "fan-tan": <Fan cards="7C 8C 9C 10C JC QC KC" spread={9} />,
  "badam-satti": <Fan cards="JH QH KH 7H" spread={17} />,
  shichinarabe: <Fan cards="7S 7H 7C 7D" spread={17} />,
};

/** A page's picture as SVG, by its slug or "home". */
export function draw(name: string): string {
  if (!SCENES[name]) throw new Error(`${name} has no scene for its preview.`);
  return renderToString(
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="-600 -315 1200 630" aria-hidden="true">
      <style>{STYLE}</style>
      <CardArt />
      <rect x="-600" y="-315" width="1200" height="630" fill="#08251c" />
      <rect x="-575" y="-290" width="1150" height="580" rx="110" fill="#6f4423" />
      <rect x="-557" y="-272" width="1114" height="544" rx="92" fill="#146247" stroke="#d9ae5a" />
      {SCENES[name]}
    </svg>,
  );
}
