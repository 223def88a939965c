import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { writeAddress } from "../../classroom/address";
import { useRoute } from "../../engine/use-route";
import { route } from "../../ui/route";
import { SheetButton } from "../../ui/sheet";
import { RulesChooser } from "./rules-chooser";
import { FRONT, PRESENT, SECTIONS, sectionAt } from "./sections";
import { classroomRules, hasOwnRules, ruleParameters, takeRules } from "./settings";
import "../../classroom/styles/classroom.css";
import "../../classroom/styles/figure.css";
import "./styles/lesson.css";
import "../../classroom/class-game/class-game.css";
import "./styles/guesses.css";
import "./styles/handouts.css";
import "./styles/present.css";

// What an address leaves out stays as it is, so the tabs carry settings from view to view.
route.subscribe(({ screen, section, query }) => {
  if (screen !== "lab") return;
  takeRules(query);
  for (const setting of sectionAt(section).settings) {
    const text = query.get(setting.parameter);
    if (text !== null) setting.take(text);
  }
});

/** Draws nothing. It is a component so that a slider's move redraws only this and its view. */
function Address({ section }: { section: typeof FRONT }) {
  const settings = section.settings.map(({ parameter, value }) => [parameter, value]);
  const texts = [...settings, ...ruleParameters.value].map((pair) => pair.map(String));
  const isBare = section === FRONT && hasOwnRules.value;
  const address = linkTo(section) + (isBare ? "" : `?${new URLSearchParams(texts)}`);
  const arrival = route.value;
  useLayoutEffect(() => {
    if (arrival.screen === "lab" && sectionAt(arrival.section) === section)
      return writeAddress(address);
    return undefined;
  }, [address, arrival]);
  return null;
}

const linkTo = ({ path }: typeof FRONT) => (path ? `#/lab/${path}` : "#/lab");

export function Classroom(props: { section: string }) {
  const current = sectionAt(props.section);
  const title = useRoute("classroom.describe", { rules: classroomRules.value }).value?.title;
  const tabs = useRef<HTMLElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    tabs.current
      ?.querySelector("[aria-current]")
      ?.scrollIntoView({ block: "nearest", inline: "center" });
    // A link inside the last view has gone with it, and taken the focus.
    if (document.activeElement === document.body && current !== FRONT) heading.current?.focus();
  }, [current]);
  return (
    <div class="classroom" data-view={current.path}>
      <Address section={current} />
      <h1 class="visually-hidden">The lab</h1>
      {current !== PRESENT && (
        <div class="classroom-top">
          <nav ref={tabs} aria-label="Lab views">
            {SECTIONS.map((section) => (
              <a
                key={section.path}
                href={linkTo(section)}
                aria-current={section === current ? "page" : undefined}
              >
                {section.name}
              </a>
            ))}
          </nav>
        </div>
      )}
      {current !== PRESENT && (
        <div class="classroom-question">
          <h2 ref={heading} tabIndex={-1}>
            {current.question}
          </h2>
          <SheetButton title="Rules for the lab" label={`Rules: ${title ?? "…"}`}>
            {(close) => <RulesChooser close={close} />}
          </SheetButton>
        </div>
      )}
      <current.View about={title ?? ""} />
    </div>
  );
}
