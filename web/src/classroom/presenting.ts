import { createContext } from "preact";

/** True within the presented lesson, where a view keeps back its tools and any later answer. */
export const Presenting = createContext(false);
