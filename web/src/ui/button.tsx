import type { ComponentProps } from "preact";
import { Icon, type IconName } from "./icon";

type ButtonProps = Omit<ComponentProps<"button">, "class"> & { kind?: string };

/** `kind` adds classes, such as "primary" or "gold". */
export function Button({ kind = "", ...props }: ButtonProps) {
  return <button type="button" class={`button ${kind}`} {...props} />;
}

export function IconButton(props: { icon: IconName; label: string; onClick: () => void }) {
  return (
    <button type="button" class="icon-button" aria-label={props.label} onClick={props.onClick}>
      <Icon name={props.icon} />
    </button>
  );
}
