import type { ComponentChildren } from "preact";
import { Today } from "../daily/today";
import { LocalGameOffer } from "../language/local-game";
import { worksOffline } from "../offline";
import { type Game, opening } from "../play/opening";
import { sessions } from "../play/session";
import { Card } from "../ui/card";
import { Die } from "../ui/die";
import { Icon } from "../ui/icon";
import "./home.css";

function Tile({ game, line, children }: { game: Game; line: string; children: ComponentChildren }) {
  const { begun, phase } = sessions[game].view.value;
  return (
    <a class="tile felt" href={`#/${game}`}>
      <span class={`tile-art ${game}`} aria-hidden="true">
        {children}
      </span>
      <h2>{opening.games[game].title}</h2>
      <p>{line}</p>
      <span class="tile-go">{begun && phase !== "over" ? "Continue" : "Play"}</span>
    </a>
  );
}

export function Home() {
  return (
    <div class="home">
      <h1>Sevens</h1>
      <p class="home-line">
        Two old games, both solved. Play, then see the truth about your moves.
      </p>
      <LocalGameOffer />
      <div class="tiles">
        <Tile game="dice" line="Roll on, or bank it before a seven comes.">
          <Die face={3} />
          <Die face={4} />
        </Tile>
        <Tile game="cards" line="Build on the sevens, and empty your hand.">
          {["6S", "7D", "8C"].map((card) => (
            <span key={card}>
              <Card card={card} />
            </span>
          ))}
        </Tile>
      </div>
      <Today />
      <nav class="home-links" aria-label="More">
        <a href="#/room">
          <Icon name="people" /> Play together
        </a>
        <a href="#/puzzles">
          <Icon name="puzzle" /> Puzzles
        </a>
        <a href="#/records">
          <Icon name="trophy" /> Records
        </a>
        <a href="#/dice/guide">
          <Icon name="guide" /> Dice guide
        </a>
        <a href="#/cards/guide">
          <Icon name="guide" /> Card guide
        </a>
        <a href="#/lab">
          <Icon name="chart" /> Probability lab
        </a>
      </nav>
      <p class="fine-print">
        No account. {worksOffline.value && <span>Works offline. </span>}Nothing leaves this device.{" "}
        <a href="notices.txt">Licences</a>
      </p>
    </div>
  );
}
