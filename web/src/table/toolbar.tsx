/** A table's own controls. They lie in the app bar, so that a phone has one row of them. */
import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "../ui/icon";
import "./toolbar.css";

interface ToolbarProps {
  /** What stands under the app bar's title. */
  subtitle: ComponentChildren;
  /** The tools. The app bar is told how many, and leaves room for them. */
  children: ComponentChildren;
}

export function Toolbar({ subtitle, children }: ToolbarProps) {
  return (
    <div class="toolbar">
      <div class="subtitle">{subtitle}</div>
      {children}
    </div>
  );
}

export function Tool(props: { icon: IconName; label: string; onClick: () => void }) {
  return (
    <button type="button" class="tool" onClick={props.onClick}>
      <Icon name={props.icon} />
      {props.label}
    </button>
  );
}
