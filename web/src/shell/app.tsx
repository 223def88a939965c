import type { ComponentChild } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { sessions } from "../device/session";
import { startEngine } from "../engine/client";
import { opening } from "../engine/opening";
import { OPENING_VIEWS, VARIANTS } from "../engine/variants";
import { language } from "../language/current";
import { page } from "../language/page";
import { _ } from "../language/words";
import { coursePlace } from "../screens/course/place";
import { DailyScreen } from "../screens/daily/screen";
import { GuidedOffer } from "../screens/guided/offer";
import { GuidedScreen } from "../screens/guided/screen";
import { Home } from "../screens/home/screen";
import { linkToPage } from "../screens/home/shared";
import { PlayScreen } from "../screens/play/screen";
import { puzzlePlace } from "../screens/puzzles/place";
import { RecordsScreen } from "../screens/records/screen";
import { roomGame, roomVariant } from "../screens/room/at-table";
import { scorePlace } from "../screens/score/place";
import { cannotSave } from "../storage/local";
import { CardArt } from "../ui/card-art";
import { catchLostFocus } from "../ui/focus";
import { Lazy } from "../ui/lazy";
import { Notices } from "../ui/notices";
import { route } from "../ui/route";
import { AppBar, type Place } from "./app-bar";
import { Banners } from "./banners";
import "./shell.css";

/** The game whose page this is, if it is not Home. */
export const variant = VARIANTS.find(({ slug }) => slug === page.slug);
export const PAGE_TITLE = variant?.title ?? _("Sevens: dice and cards, solved");

const TOOLS = { cards: 3, dice: 2, room: 2 };

const loadAnalysis = () => import("../screens/analysis/screen");
type AnalysisScreens = Awaited<ReturnType<typeof loadAnalysis>>;

function locate(): Place & { content: ComponentChild } {
  const { screen, section, detail, isElsewhere } = route.value;
  // A game that could not be saved would not outlast a visit to another page.
  const home = { href: variant && !cannotSave.value ? linkToPage() : "#/", label: _("Home") };
  if (variant && !isElsewhere) {
    const { slug, game, name } = variant;
    const content = <PlayScreen key={slug} session={sessions[game]} offer={OPENING_VIEWS[slug]} />;
    return {
      title: name,
      name: sessions[game].name.value,
      back: home,
      game,
      tools: TOOLS[game],
      content,
    };
  }
  if (screen === "dice" || screen === "cards") {
    const { title } = opening.games[screen];
    const back = { href: `#/${screen}`, label: _("Back to the game") };
    const review = _("Review");
    if (section === "guide") {
      const content = (
        <Lazy key={`${screen} guide`} load={() => import("../screens/guide/screen")}>
          {({ GuideScreen }) => <GuideScreen game={screen} />}
        </Lazy>
      );
      return { title: _("{game} guide", { game: title }), back, content };
    }
    const onTheBoard = (draw: (screens: AnalysisScreens) => ComponentChild) => (
      <Lazy key={`${screen} ${section} ${detail}`} load={loadAnalysis}>
        {draw}
      </Lazy>
    );
    if (section === "analysis") {
      const content = onTheBoard(({ LiveScreen, PositionScreen }) =>
        detail === "table" ? <LiveScreen game={screen} /> : <PositionScreen game={screen} />,
      );
      return { title: _("Analysis board"), back: detail === "table" ? back : home, content };
    }
    if (section === "review") {
      const deal = Number(detail) || null;
      const content = onTheBoard(({ ReviewScreen }) => <ReviewScreen game={screen} deal={deal} />);
      return { title: review, back: { ...back, replaces: true }, content };
    }
    if (section === "past") {
      const content = onTheBoard(({ PastGameScreen }) => (
        <PastGameScreen game={screen} entry={detail} />
      ));
      return { title: review, back: { href: "#/records", label: _("Records") }, content };
    }
    const content = <PlayScreen key={screen} session={sessions[screen]} />;
    const name = sessions[screen].name.value;
    return { title, name, back: home, game: screen, tools: TOOLS[screen], content };
  }
  if (screen === "learn" && (section === "dice" || section === "cards")) {
    const content = <GuidedScreen key={section} game={section} />;
    const title = section === "dice" ? _("Learn dice") : _("Learn cards");
    return { title, back: home, game: section, content };
  }
  if (screen === "daily") return { title: _("Dailies"), back: home, content: <DailyScreen /> };
  if (screen === "course") return { back: home, ...coursePlace(section, detail) };
  if (screen === "puzzles") return { back: home, ...puzzlePlace(section, detail) };
  if (screen === "score") return { back: home, ...scorePlace(section) };
  if (screen === "lab") {
    const content = (
      <Lazy key="lab" load={() => import("../screens/classroom/index")}>
        {({ Classroom }) => <Classroom section={section} />}
      </Lazy>
    );
    return { title: _("Lab"), back: home, content };
  }
  if (screen === "room") {
    const content = (
      <Lazy key="room" load={() => import("../screens/room/screen")}>
        {({ RoomScreen }) => <RoomScreen />}
      </Lazy>
    );
    const back = section ? { href: "#/room", label: _("Rooms") } : home;
    const game = roomGame.value;
    const title = game ? opening.games[game].title : _("Play together");
    const name = roomVariant.value;
    return { title, name, back, game, tools: game && TOOLS.room, inRoom: true, content };
  }
  if (screen === "records") return { title: _("Records"), back: home, content: <RecordsScreen /> };
  return { title: "", content: <Home /> };
}

let arrived = false;
const firstRoute = route.peek();

export function App() {
  const { content, ...place } = locate();
  // After the first paint, which it would slow. A room's guest downloads no engine, and so no copy
  // for offline use, unless they go on elsewhere.
  useEffect(() => {
    if (!place.inRoom) startEngine();
  }, [place.inRoom]);
  const { isElsewhere, screen } = route.value;
  useLayoutEffect(() => {
    document.documentElement.toggleAttribute("data-elsewhere", isElsewhere);
  }, [isElsewhere]);
  const isNamed = isElsewhere && place.title !== "";
  const title = isNamed ? _("{screen} · Sevens", { screen: place.title }) : PAGE_TITLE;
  useEffect(() => {
    document.title = title;
    if (arrived) {
      scrollTo(0, 0);
      document.querySelector("main")?.focus({ preventScroll: true });
    }
    arrived = true;
  }, [title, isElsewhere]);
  // Another address on the same screen may replace the control that led to it.
  useEffect(() => {
    if (route.value !== firstRoute) catchLostFocus();
  }, [route.value]);
  return (
    <div class={place.game ? "shell at-table felt" : "shell"}>
      {/* Above the app bar, which a table's toolbar lies over. */}
      <Banners />
      {place.game &&
        isElsewhere &&
        !["learn", "course", "score"].includes(screen) &&
        !place.inRoom && <GuidedOffer game={place.game} />}
      <Notices />
      <AppBar {...place} />
      <main tabIndex={-1} lang={screen === "lab" ? "en" : language.code}>
        {content}
      </main>
      <CardArt />
    </div>
  );
}
