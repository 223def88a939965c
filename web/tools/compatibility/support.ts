// What MDN's compatibility data says of the oldest supported browsers.
import { createRequire } from "node:module";
import type { CompatData, Identifier, SimpleSupportStatement } from "@mdn/browser-compat-data";
import { OLDEST } from "../browsers.ts";

export const data: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** A feature in a source file, and the browsers that lack it. */
export interface Gap {
  file: string;
  feature: string;
  browsers: string[];
}

function reached(version: string, since: string | false | undefined): boolean {
  return !!since && version.localeCompare(since.replace("≤", ""), "en", { numeric: true }) >= 0;
}

/** `prefixes` are those with which the feature is written as well. Partial support counts. */
export function lacking(feature: Identifier | undefined, prefixes: string[] = []): string[] {
  const support = feature?.__compat?.support;
  if (!support) return [];
  return Object.entries(OLDEST).flatMap(([browser, version]) => {
    const works = (way: SimpleSupportStatement) =>
      reached(version, way.version_added) &&
      !reached(version, way.version_removed) &&
      !way.flags &&
      !way.alternative_name &&
      (!way.prefix || prefixes.includes(way.prefix));
    const ways = [support[browser as keyof typeof OLDEST] ?? []].flat();
    return ways.some(works) ? [] : [`${browser} ${version}`];
  });
}
