/** A table's address carries its hash, and the browser refuses any other content for it. */
export const integrityOf = (url: string) => new URL(url).searchParams.get("integrity") ?? "";
