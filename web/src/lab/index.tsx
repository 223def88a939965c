import { useEffect, useRef } from "preact/hooks";
import { useRoute } from "../engine/use-route";
import { SheetButton } from "../ui/sheet";
import { RulesChooser } from "./rules-chooser";
import { FRONT, SECTIONS } from "./sections";
import { labRules } from "./settings";
import "./styles/lab.css";
import "./styles/figure.css";
import "./styles/lesson.css";
import "./styles/class-game.css";
import "./styles/handouts.css";

export function Lab(props: { section: string }) {
  const current = SECTIONS.find(({ path }) => path === props.section) ?? FRONT;
  const title = useRoute("lab.describe", { rules: labRules.value }).value?.title;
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
    <div class="lab" data-view={current.path}>
      <div class="lab-top">
        <h1 class="visually-hidden">The lab</h1>
        <nav ref={tabs} aria-label="Lab views">
          {SECTIONS.map((section) => (
            <a
              key={section.path}
              href={section.path ? `#/lab/${section.path}` : "#/lab"}
              aria-current={section === current ? "page" : undefined}
            >
              {section.name}
            </a>
          ))}
        </nav>
      </div>
      <div class="lab-question">
        <h2 ref={heading} tabIndex={-1}>
          {current.question}
        </h2>
        <SheetButton title="Rules for the lab" label={`Rules: ${title ?? "…"}`}>
          {(close) => <RulesChooser close={close} />}
        </SheetButton>
      </div>
      <current.View about={title ?? ""} />
    </div>
  );
}
