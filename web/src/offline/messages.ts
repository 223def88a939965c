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
