/** A bot's emblem, by its name in the engine, such as "house". It is decoration. */
export function Emblem({ bot }: { bot: string }) {
  return <span class="emblem" data-bot={bot} aria-hidden="true" />;
}
