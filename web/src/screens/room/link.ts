/** The transport of a room: one socket to the host, opened again whenever it drops. */

import { signal } from "@preact/signals";
import type {
  Hello,
  Invite,
  RoomCommand,
  RoomNews,
  RoomProtocol,
  RoomSetup,
  RoomView,
} from "../../../generated/routes";
import { language } from "../../language/current";
import { withLocalFigures } from "../../language/figures";
import { addressOf } from "../../language/page";
import { _ } from "../../language/words";
import { notify } from "../../ui/notices";
import { identity } from "./identity";

const PROTOCOL: RoomProtocol = 2;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 4000;
/** Slower, so that a whole school that is waiting stays within the host's limit on arrivals. */
const BUSY_RETRY_MS = 10_000;
const PING_MS = 10_000;
const PATIENCE_MS = 4000;
const FAILURES_TO_MENTION = 2;

export class RoomLink {
  readonly view = signal<RoomView | null>(null);
  readonly invite = signal<Invite | null>(null);
  readonly connected = signal(false);
  /** Why the host will not have us. */
  readonly closed = signal("");
  /** Why the host will not have us just now. It goes on trying. */
  readonly busy = signal("");
  /** Sockets keep failing to open. It goes on trying. */
  readonly isBlocked = signal(false);
  private failures = 0;
  private socket: WebSocket | null = null;
  private retryMs = FIRST_RETRY_MS;
  private timer = 0;
  private waiting: { hear: (news: RoomNews) => boolean; fail: (error: Error) => void }[] = [];

  /** A screen that only `watches` shows no secret, so it cannot be sent a hand. */
  constructor(
    readonly code: string,
    readonly watches: boolean,
    private toMake: RoomSetup | null,
  ) {}

  /** Returns a function that leaves. */
  open(): () => void {
    const wake = () => {
      if (document.hidden || this.closed.value) return;
      if (this.connected.value) this.ping();
      else this.connect();
    };
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    this.connect();
    return () => {
      document.removeEventListener("visibilitychange", wake);
      removeEventListener("online", wake);
      this.hangUp();
    };
  }

  connect = () => {
    this.hangUp();
    this.closed.value = "";
    // Relative, so that it works under a sub-path, and with the code in it, for a proxy to route by.
    const address = new URL(addressOf(`rooms/${encodeURIComponent(this.code)}`));
    address.searchParams.set("language", language.code);
    const socket = new WebSocket(address.href.replace(/^http/, "ws"));
    const hello: Hello & { protocol: RoomProtocol } = {
      protocol: PROTOCOL,
      secret: this.watches ? "" : identity().secret,
      page: addressOf(""),
      make: this.toMake,
    };
    socket.onopen = () => socket.send(JSON.stringify(hello));
    socket.onmessage = ({ data }) => this.hear(withLocalFigures(JSON.parse(data)));
    socket.onclose = this.retry;
    this.socket = socket;
    this.after(2 * PATIENCE_MS, this.retry);
  };

  /** Resolves with the next news of this kind, and rejects with a refusal that is fit to show. */
  ask<Kind extends keyof RoomNews>(command: RoomCommand, kind: Kind) {
    return new Promise<NonNullable<RoomNews[Kind]>>((resolve, fail) => {
      if (!this.connected.value) return fail(new Error(_("No connection to the host just now.")));
      const hear = (news: RoomNews) => {
        const answer = news[kind];
        if (answer) resolve(answer);
        return Boolean(answer);
      };
      this.waiting.push({ hear, fail });
      this.socket?.send(JSON.stringify({ ...command, at: this.view.value?.at }));
      this.ping();
    });
  }

  /** For a command with no form of its own to show a refusal in. */
  tell = (command: RoomCommand) =>
    this.ask(command, "view").then(
      () => {},
      (error: Error) => void notify(error.message),
    );

  private hear(news: RoomNews): void {
    this.after(PING_MS, this.ping);
    this.failures = 0;
    this.isBlocked.value = false;
    this.busy.value = news.busy ?? "";
    if (news.invite) this.invite.value = news.invite;
    if (news.view) {
      this.toMake = null;
      this.retryMs = FIRST_RETRY_MS;
      this.connected.value = true;
      this.view.value = news.view;
    }
    if (news.closed) {
      this.hangUp();
      this.closed.value = news.closed;
    } else if (news.busy) {
      this.connectLater(BUSY_RETRY_MS);
    } else if (news.refusal) {
      const asker = this.waiting.pop();
      if (asker) asker.fail(new Error(news.refusal));
      else notify(news.refusal);
    }
    this.waiting = this.waiting.filter(({ hear }) => !hear(news));
  }

  /** A socket that died while the phone slept still looks open. Only silence gives it away. */
  private ping = () => {
    this.socket?.send(JSON.stringify({ do: "ping" } satisfies RoomCommand));
    this.after(PATIENCE_MS, this.retry);
  };

  private retry = () => {
    this.failures++;
    this.busy.value = "";
    this.isBlocked.value = this.failures >= FAILURES_TO_MENTION;
    this.connectLater(LAST_RETRY_MS);
  };

  /** Waits twice as long each time, up to about `longestMs`. */
  private connectLater(longestMs: number): void {
    this.hangUp();
    const waitMs = Math.min(longestMs, this.retryMs);
    this.retryMs = 2 * waitMs;
    // Spread out, so that a whole class does not come back in the same instant.
    this.after(waitMs * (0.5 + Math.random()), this.connect);
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    if (this.socket) this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket?.close();
    this.socket = null;
    this.connected.value = false;
    for (const { fail } of this.waiting.splice(0)) fail(new Error(_("The connection dropped.")));
  }

  private after(ms: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(action, ms);
  }
}

export interface RoomProps {
  link: RoomLink;
  room: RoomView;
}

export function ownPlace({ places, you }: RoomView) {
  return places.find(({ id }) => id === you);
}
