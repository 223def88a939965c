/** Why a room cannot be reached. The page goes on trying meanwhile. */
import type { ComponentChildren } from "preact";
import { _ } from "../../language/words";
import { useHost } from "./host";
import type { RoomLink } from "./link";

function Notice({ code, children }: { code: string; children?: ComponentChildren }) {
  return (
    <div class="page room-door">
      <h1>{_("Room {code}", { code })}</h1>
      {children}
      <p class="fine-print">{_("This page keeps trying.")}</p>
    </div>
  );
}

export function Waiting({ code, why }: { code: string; why: string }) {
  return (
    <Notice code={code}>
      <p role="alert">{why}</p>
    </Notice>
  );
}

function whySilent(): string {
  return navigator.onLine
    ? _("The host does not answer. Check that it is running, and that you are on its network.")
    : _("This device is not on a network. Check its Wi-Fi.");
}

export function Silent({ code }: { code: string }) {
  return <Waiting code={code} why={whySilent()} />;
}

/** Shown over a room that has lost its connection, with the cause once that is known. */
export function Reconnecting({ link }: { link: RoomLink }) {
  const why = link.isBlocked.value ? whySilent() : link.busy.value;
  return (
    <p class="room-offline" role="status">
      {!link.connected.value && `${_("Reconnecting. Your seat is kept.")} ${why}`.trim()}
    </p>
  );
}

/** A browser never says why a socket failed, so this asks whether plain requests get through. */
export function Blocked({ code }: { code: string }) {
  const host = useHost();
  if (host === "asking") return <Notice code={code} />;
  if (host === "silent" || host === "none") return <Silent code={code} />;
  const byName = new URL(location.href);
  byName.hostname = host.local_name;
  return (
    <Notice code={code}>
      <p role="alert">
        {_("The host answers, but the live connection that a room needs is blocked.")}
      </p>
      {host.local_name && (
        <>
          <p>{_("Safari may refuse an address that is all numbers, and accept a name.")}</p>
          <a class="button primary" href={byName.href}>
            {_("Try {name}", { name: host.local_name })}
          </a>
        </>
      )}
      <p>
        {_(
          "Try another browser or network, and tell whoever runs the host. If its proxy is the cause, the host’s terminal says what to change.",
        )}
      </p>
    </Notice>
  );
}
