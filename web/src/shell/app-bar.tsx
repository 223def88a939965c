import { useState } from "preact/hooks";
import { engineStatus } from "../engine/client";
import type { Game } from "../engine/opening";
import { _ } from "../language/words";
import { IconButton } from "../ui/button";
import { Icon } from "../ui/icon";
import { SettingsSheet } from "./settings-sheet";

export interface Place {
  title: string;
  /** Shown in place of the title: the variant on a table, which can change as the player stays. */
  name?: string;
  /** `replaces` drops this screen from the history, since it will not outlast the game. */
  back?: { href: string; label: string; replaces?: boolean };
  game?: Game;
  /** How many tools the screen's toolbar lays over the bar. */
  tools?: number;
  /** A room needs no engine, and a link away from it would give up the seat. */
  inRoom?: boolean;
}

function Loading() {
  const status = engineStatus.value;
  if (status.state !== "loading") return null;
  const percent = _("{n}%", { n: Math.floor(status.fraction * 100) });
  return (
    <>
      <span class="loading-words" aria-hidden="true">
        {status.fraction < 1 ? _("Loading {percent}", { percent }) : _("Starting…")}
      </span>
      <progress aria-label={_("Loading the game engine")} value={status.fraction} />
    </>
  );
}

function followInPlace(event: MouseEvent & { currentTarget: HTMLAnchorElement }): void {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  location.replace(event.currentTarget.href);
}

export function AppBar({ title, name, back, game, tools, inRoom }: Place) {
  const [adjusting, setAdjusting] = useState(false);
  const Title = game ? "h1" : "span";
  return (
    <header class="app-bar" data-tools={tools}>
      {back && (
        <a
          class="icon-button"
          href={back.href}
          aria-label={back.label}
          onClick={back.replaces ? followInPlace : undefined}
        >
          <Icon name="back" />
        </a>
      )}
      <Title class="app-title">{name ?? title}</Title>
      {!inRoom && <Loading />}
      <IconButton icon="settings" label={_("Settings")} onClick={() => setAdjusting(true)} />
      {adjusting && <SettingsSheet onClose={() => setAdjusting(false)} />}
    </header>
  );
}
