/** The page's first script. It settles the language, so that every module after it can speak it. */
import { loadLanguage } from "./language/load";

void loadLanguage().then(() => import("./main"));
