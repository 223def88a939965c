/** How a `Store` puts a question to the engine. */
import type { Routes } from "../../generated/routes";
import { call } from "../engine/client";

/** The routes that are handed what the device keeps, and say what it should keep next. */
type KeptRoute = {
  [Route in keyof Routes]: Routes[Route]["takes"] extends { kept: object } ? Route : never;
}[keyof Routes];

export type Question<Kept, Reply> = (kept: Kept) => Promise<Reply>;

/** Nothing is sent until a store puts the question, with the texts that it holds by then. */
export function question<Route extends KeptRoute>(
  route: Route,
  args: Omit<Routes[Route]["takes"], "kept">,
): Question<Routes[Route]["takes"]["kept"], Routes[Route]["gives"]> {
  return (kept) => call(route, { ...args, kept } as Routes[Route]["takes"]);
}
