import type { ComponentChild } from "preact";
import { useEffect } from "preact/hooks";
import { DailyScreen } from "../daily/screen";
import { CardGuide } from "../guide/cards";
import { DiceGuide } from "../guide/dice";
import { Home } from "../home/screen";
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
    const back = { href: `#/${screen}`, label: "Back to the game" };
    if (section === "guide") {
      const content = screen === "dice" ? <DiceGuide /> : <CardGuide />;
      return { title: `${title} guide`, back, content };
    }
    if (section === "review") {
      const content = <ReviewScreen key={screen} game={screen} deal={Number(detail) || null} />;
      return { title: `${title} review`, back: { ...back, replaces: true }, content };
    }
    if (section === "past") {
      const content = <PastGame key={detail} game={screen} entry={detail} />;
      return { title: `${title} review`, back: { href: "#/records", label: "Records" }, content };
    }
    const content = <TableScreen key={screen} session={sessions[screen]} />;
    return { title, back: HOME, game: screen, content };
  }
  if (screen === "learn" && (section === "dice" || section === "cards")) {
    const content = <LearnScreen key={section} game={section} />;
    return { title: `Learn ${section}`, back: HOME, game: section, content };
  }
  if (screen === "daily") return { title: "Dailies", back: HOME, content: <DailyScreen /> };
  if (screen === "puzzles") return { back: HOME, ...puzzlePlace(section, detail) };
  if (screen === "lab") {
    const content = (
      <Lazy key="lab" load={() => import("../lab/index")}>
        {({ Lab }) => <Lab section={section} />}
      </Lazy>
    );
    return { title: "Lab", back: HOME, content };
  }
  if (screen === "room") {
    const content = (
      <Lazy key="room" load={() => import("../room/screen")}>
        {({ RoomScreen }) => <RoomScreen />}
      </Lazy>
    );
    const back = section ? { href: "#/room", label: "Rooms" } : HOME;
    const game = roomGame.value;
    const title = game ? opening.games[game].title : "Play together";
    return { title, back, game, inRoom: true, content };
  }
  if (screen === "records") return { title: "Records", back: HOME, content: <RecordsScreen /> };
  return { title: "", content: <Home /> };
}

const HOME = { href: "#/", label: "Home" };
let arrived = false;

export function App() {
  const { content, ...place } = locate();
  useEffect(() => {
    document.title = place.title ? `${place.title} · Sevens` : "Sevens: dice and cards, solved";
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
      <main tabIndex={-1}>{content}</main>
      <CardArt />
    </div>
  );
}
