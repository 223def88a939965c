import type { TableView } from "../../generated/routes";
import { VARIANTS } from "../engine/variants";

/** What the game on a table is called, whatever its house rules. */
export function variantName({ variant, title }: TableView): string {
  return VARIANTS.find(({ slug }) => slug === variant)?.name ?? title;
}
