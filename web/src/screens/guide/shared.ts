/** What the build renders into each game's page. A player's first download has none of it. */
export { VariantGuide } from "./variant";
