/** What other screens may use of Home. */
export { FAMILY_NAMES, GameLinks, LanguageLinks, linkToPage } from "./links";
