/** The name of the cache that holds the site's files. Two sites on one origin each have their own. */
export const filesCache = (scope: string) => `sevens-files-${scope}`;
