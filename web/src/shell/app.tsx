import type { ComponentChild } from "preact";
import { useEffect } from "preact/hooks";
import { DailyScreen } from "../daily/screen";
import { startEngine } from "../engine/client";
import { CardGuide } from "../guide/cards";
import { DiceGuide } from "../guide/dice";
import { Home } from "../home/screen";
import { language } from "../language/load";
import { _ } from "../language/words";
import { LearnOffer } from "../learn/offer";
import { LearnScreen } from "../learn/screen";
import { opening } from "../play/opening";
import { sessions } from "../play/session";
import { TableScreen } from "../play/table-screen";
import { puzzlePlace } from "../puzzles/place";
import { PastGame } from "../records/past-game";
import { RecordsScreen } from "../records/screen";
import { ReviewScreen } from "../review/screen";
import { roomGame } from "../room/at-table";
import { CardArt } from "../ui/card-art";
import { Lazy } from "../ui/lazy";
import { Notices } from "../ui/notices";
import { AppBar, type Place } from "./app-bar";
import { Banners } from "./banners";
import { route } from "./route";
import "./shell.css";

function locate(): Place & { content: ComponentChild } {
  const { screen, section, detail } = route.value;
  if (screen === "dice" || screen === "cards") {
    const { title } = opening.games[screen];
    const back = { href: `#/${screen}`, label: _("Back to the game") };
    const review = _("{game} review", { game: title });
    if (section === "guide") {
      const content = screen === "dice" ? <DiceGuide /> : <CardGuide />;
      return { title: _("{game} guide", { game: title }), back, content };
    }
    if (section === "review") {
      const content = <ReviewScreen key={screen} game={screen} deal={Number(detail) || null} />;
      return { title: review, back: { ...back, replaces: true }, content };
    }
    if (section === "past") {
      const content = <PastGame key={detail} game={screen} entry={detail} />;
      return { title: review, back: { href: "#/records", label: _("Records") }, content };
    }
    const content = <TableScreen key={screen} session={sessions[screen]} />;
    return { title, back: HOME, game: screen, content };
  }
  if (screen === "learn" && (section === "dice" || section === "cards")) {
    const content = <LearnScreen key={section} game={section} />;
    const title = section === "dice" ? _("Learn dice") : _("Learn cards");
    return { title, back: HOME, game: section, content };
  }
  if (screen === "daily") return { title: _("Dailies"), back: HOME, content: <DailyScreen /> };
  if (screen === "puzzles") return { back: HOME, ...puzzlePlace(section, detail) };
  if (screen === "lab") {
    const content = (
      <Lazy key="lab" load={() => import("../lab/index")}>
        {({ Lab }) => <Lab section={section} />}
      </Lazy>
    );
    return { title: _("Lab"), back: HOME, content };
  }
  if (screen === "room") {
    const content = (
      <Lazy key="room" load={() => import("../room/screen")}>
        {({ RoomScreen }) => <RoomScreen />}
      </Lazy>
    );
    const back = section ? { href: "#/room", label: _("Rooms") } : HOME;
    const game = roomGame.value;
    const title = game ? opening.games[game].title : _("Play together");
    return { title, back, game, inRoom: true, content };
  }
  if (screen === "records") return { title: _("Records"), back: HOME, content: <RecordsScreen /> };
  return { title: "", content: <Home /> };
}

const HOME = { href: "#/", label: _("Home") };
let arrived = false;

export function App() {
  const { content, ...place } = locate();
  // After the first paint, which it would slow. A room's guest downloads no engine, and so no copy
  // for offline use, unless they go on elsewhere.
  useEffect(() => {
    if (!place.inRoom) startEngine();
  }, [place.inRoom]);
  useEffect(() => {
    document.title = place.title
      ? _("{screen} · Sevens", { screen: place.title })
      : _("Sevens: dice and cards, solved");
    if (arrived) {
      scrollTo(0, 0);
      document.querySelector("main")?.focus({ preventScroll: true });
    }
    arrived = true;
  }, [place.title]);
  return (
    <div class={place.game ? "shell at-table felt" : "shell"}>
      {/* Above the app bar, which a wide table's toolbar moves up into. */}
      <Banners />
      {place.game && route.value.screen !== "learn" && !place.inRoom && (
        <LearnOffer game={place.game} />
      )}
      <Notices />
      <AppBar {...place} />
      <main tabIndex={-1} lang={route.value.screen === "lab" ? "en" : language.code}>
        {content}
      </main>
      <CardArt />
    </div>
  );
}
