/** What a table says around its board: the rules in force, the counts and the record. */
import type { CardBoard, DiceBoard, TableView } from "../../generated/routes";
import { isDuel } from "../boards/cards/seats";
import type { BoardProps } from "../boards/props";
import { _, rich } from "../language/words";
import { Switch } from "../ui/controls";
import { capitalised } from "../ui/words";

const BUST = _("Seven wipes the turn");

/** The house rules in force. */
function RuleTags({ tags }: { tags: string[] }) {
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
  const named = { role: "note", "aria-label": _("Your record") } as const;
  if (marked) {
    return (
      <span class="record-line marked" {...named}>
        {marked}
      </span>
    );
  }
  if (!record) return <span class="record-line" />;
  return (
    <span class="record-line" {...named}>
      <span class={record.best === null ? "unset" : undefined}>
        {record.best_title} <b>{record.best ?? "–"}</b>
      </span>{" "}
      <span hidden={record.won + record.lost === 0}>
        {/* Translators: numbers of games. */}
        {rich("Won {won} · Lost {lost}", { won: <b>{record.won}</b>, lost: <b>{record.lost}</b> })}
      </span>
    </span>
  );
}

/** Under the cards: which game this is, and its counts. */
export function Counters({ view, shown }: { view: TableView; shown: BoardProps<CardBoard> }) {
  const { board } = shown;
  const split = view.seats.map((seat, number) => (
    <span key={number}>
      <bdi class="shortened">{seat.name}</bdi> {board.passes[number]}
    </span>
  ));
  return (
    <div class="counters">
      <p class="passes">
        {view.occasion_title && <b class="occasion">{view.title}</b>}
        <RuleTags tags={board.house_rules} />
        {board.deals !== 1 && (
          <span>
            {_("Deal {deal} of {deals}", { deal: board.deal_number, deals: board.deals })}
          </span>
        )}
        {board.to_score > 0 && (
          <span>
            {_("Deal {deal}, to {score}", { deal: board.deal_number, score: board.to_score })}
          </span>
        )}
        {board.pot !== null && <b class="occasion">{_("Pot {chips}", { chips: board.pot })}</b>}
        <span class={board.total_passes ? undefined : "unset"}>
          {_("Passes {count}", { count: board.total_passes })}
        </span>
        {isDuel(shown) && (
          <span class="split" hidden={!board.total_passes}>
            {split}
          </span>
        )}
      </p>
      <RecordLine view={view} />
    </div>
  );
}

interface RulesProps {
  view: TableView;
  board: DiceBoard;
  /** Without it, or in a daily, the title stands in place of the switch. */
  onBust?: (bust: boolean) => void;
}

/** Over the dice: which game this is. */
export function RulesInForce({ view, board, onBust }: RulesProps) {
  const bust = view.setup.rules.bust === true;
  const daily = view.occasion === "daily";
  const target = _("First to {target}", { target: board.target });
  if (!daily && !onBust) return <div class="dice-rule">{view.title}</div>;
  return (
    <div class="dice-rule">
      {onBust && !daily ? (
        <Switch label={BUST} checked={bust} onChange={onBust} />
      ) : (
        <b class="occasion">{view.title}</b>
      )}
      <span>{target}</span>
      <RuleTags tags={daily && bust ? [BUST, ...board.house_rules] : board.house_rules} />
    </div>
  );
}
