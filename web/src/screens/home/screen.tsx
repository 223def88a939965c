import type { ComponentChildren } from "preact";
import { activityOf } from "../../device/activity";
import { sessions } from "../../device/session";
import { type Game, opening } from "../../engine/opening";
import { language } from "../../language/current";
import { linkTo } from "../../language/page";
import { _ } from "../../language/words";
import { worksOffline } from "../../offline";
import { Card } from "../../ui/card";
import { Die } from "../../ui/die";
import { Icon } from "../../ui/icon";
import { Today } from "../daily/shared";
import { GameLinks, LanguageLinks } from "./links";
import { LocalGameOffer } from "./local-game";
import "./home.css";

/** A tile leads to the game on the table, so it says when that is another variant. */
function wayIn(game: Game): string {
  const name = sessions[game].name.value;
  const isUnderWay = activityOf(game).is_under_way;
  if (name === opening.games[game].title) return isUnderWay ? _("Continue") : _("Play");
  return isUnderWay ? _("Continue {game}", { game: name }) : _("Play {game}", { game: name });
}

function Tile({ game, line, children }: { game: Game; line: string; children: ComponentChildren }) {
  return (
    <a class="tile felt" href={`#/${game}`}>
      <span class={`tile-art ${game}`} aria-hidden="true">
        {children}
      </span>
      <h2>{opening.games[game].title}</h2>
      <p>{line}</p>
      <span class="tile-go">{wayIn(game)}</span>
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
        <a class="home-course" href="#/course">
          <Icon name="guide" /> {_("Learn to win")}
        </a>
        <a href="#/room">
          <Icon name="people" /> {_("Play together")}
        </a>
        <a href="#/score">
          <Icon name="tally" /> {_("Scorekeeper")}
        </a>
        <a href="#/puzzles">
          <Icon name="puzzle" /> {_("Puzzles")}
        </a>
        <a href="#/cards/analysis">
          <Icon name="cards" /> {_("Analysis board")}
        </a>
        <a href="#/records">
          <Icon name="trophy" /> {_("Records")}
        </a>
        <a href="#/lab">
          <Icon name="chart" />{" "}
          {language.code === "en" ? "Probability lab" : _("Probability lab (in English)")}
        </a>
      </nav>
      <p class="fine-print">
        {_("No account.")} {worksOffline.value && <span>{_("Works offline.")} </span>}
        {_("Nothing leaves this device.")} <a href={linkTo("notices.txt")}>{_("Licences")}</a>
      </p>
      <GameLinks />
      <LanguageLinks />
    </div>
  );
}
