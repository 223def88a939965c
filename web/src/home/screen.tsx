import type { ComponentChildren } from "preact";
import { Today } from "../daily/today";
import { language } from "../language/load";
import { LocalGameOffer } from "../language/local-game";
import { _ } from "../language/words";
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
      <span class="tile-go">{begun && phase !== "over" ? _("Continue") : _("Play")}</span>
    </a>
  );
}

export function Home() {
  return (
    <div class="home">
      <h1 translate={false}>Sevens</h1>
      <p class="home-line">
        {_("Two old games, both solved. Play, then see the truth about your moves.")}
      </p>
      <LocalGameOffer />
      <div class="tiles">
        <Tile game="dice" line={_("Roll on, or bank it before a seven comes.")}>
          <Die face={3} />
          <Die face={4} />
        </Tile>
        <Tile game="cards" line={_("Build on the sevens, and empty your hand.")}>
          {["6S", "7D", "8C"].map((card) => (
            <span key={card}>
              <Card card={card} />
            </span>
          ))}
        </Tile>
      </div>
      <Today />
      <nav class="home-links" aria-label={_("More")}>
        <a href="#/room">
          <Icon name="people" /> {_("Play together")}
        </a>
        <a href="#/puzzles">
          <Icon name="puzzle" /> {_("Puzzles")}
        </a>
        <a href="#/records">
          <Icon name="trophy" /> {_("Records")}
        </a>
        <a href="#/dice/guide">
          <Icon name="guide" /> {_("Dice guide")}
        </a>
        <a href="#/cards/guide">
          <Icon name="guide" /> {_("Card guide")}
        </a>
        <a href="#/lab">
          <Icon name="chart" />{" "}
          {language.code === "en" ? "Probability lab" : _("Probability lab (in English)")}
        </a>
      </nav>
      <p class="fine-print">
        {_("No account.")} {worksOffline.value && <span>{_("Works offline.")} </span>}
        {_("Nothing leaves this device.")} <a href="notices.txt">{_("Licences")}</a>
      </p>
    </div>
  );
}
