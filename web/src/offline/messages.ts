// What the page and the service worker say to each other. They may be of different versions.

export interface Greeting {
  version?: string;
  language?: string;
  /** Asks for every stored file to be read and checked. */
  thorough?: boolean;
}

export interface Standing {
  version: string;
  /** Whether all of that version is on the device. The first reply does not know yet. */
  stored?: boolean;
}

/** Two sites on one origin each have their own. */
export const filesCache = (scope: string) => `sevens-files-${scope}`;
