/** The language in force. It needs no browser, so that the build can set it to render a page. */
import type { Catalogue } from "../../generated/routes";

/** All that one language has. `made` replaces the files of `generated/`, by name. */
export interface Bundle {
  catalogue: Catalogue;
  made: Record<string, unknown>;
}

/** `code` names the words, such as `es`. `locale` adds the reader's region, such as `es-MX`. */
export const language = { code: "en", locale: "en", bundle: null as Bundle | null, failed: false };
