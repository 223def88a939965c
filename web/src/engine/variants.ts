/** The games that have a page of their own, in the reader's language. */

import type { TableView, Variant } from "../../generated/routes";
import views from "../../generated/variant-views.json";
import data from "../../generated/variants.json";
import { inLanguage } from "../language/words";

export const VARIANTS = inLanguage("variants", data as unknown as Variant[]);

/** By slug, how each one's table looks before the engine has started its game. */
export const OPENING_VIEWS = inLanguage(
  "variant-views",
  views as unknown as Record<string, TableView>,
);
