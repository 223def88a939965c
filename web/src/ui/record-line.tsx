import type { TableView } from "../../generated/routes";
import { rich } from "../language/words";
import { capitalised } from "./words";

/** The house rules in force. */
export function RuleTags({ tags }: { tags: string[] }) {
  if (!tags.length) return null;
  return (
    <span class="rule-tags">
      {tags.map((tag) => (
        <span key={tag}>{capitalised(tag)}</span>
      ))}
    </span>
  );
}

/** The record against this opponent under these rules, or why this game will not count. */
export function RecordLine({ view }: { view: TableView }) {
  const { record, marked } = view;
  if (marked) return <span class="record-line marked">{marked}</span>;
  if (!record) return <span class="record-line" />;
  return (
    <span class="record-line">
      <span>
        {record.best_title} <b>{record.best ?? "–"}</b>
      </span>{" "}
      <span>
        {/* Translators: numbers of games. */}
        {rich("Won {won} · Lost {lost}", { won: <b>{record.won}</b>, lost: <b>{record.lost}</b> })}
      </span>
    </span>
  );
}
