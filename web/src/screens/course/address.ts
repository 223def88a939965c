/** A lesson's address holds the position on show, so that a reload or Back returns to it. */

export const addressAt = (lesson: string, step: number) => `#/course/${lesson}?at=${step + 1}`;

/** The step that an address names, or the first if the lesson has no such step. */
export function stepIn(query: URLSearchParams, last: number): number {
  const step = Number(query.get("at")) - 1;
  return Number.isInteger(step) && step >= 0 && step <= last ? step : 0;
}
