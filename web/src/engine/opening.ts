/** What the engine worked out when the site was built, to paint before it has loaded. */
import data from "../../generated/opening.json";
import type { Opening, TableSetup } from "../../generated/routes";
import { inLanguage } from "../language/words";

export type Game = TableSetup["game"];

export const opening = inLanguage("opening", data as unknown as Opening);
