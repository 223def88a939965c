import type { ComponentChildren } from "preact";
import type { GridThrow } from "../../../../generated/routes";
import { Figure } from "../../../classroom/figure";
import { useRoute } from "../../../engine/use-route";
import { Die } from "../../../ui/die";
import { classroomRules } from "../settings";
import { Headline, Waiting, Working } from "../working";

const FACES = [1, 2, 3, 4, 5, 6];
const TAGS: Record<GridThrow["kind"], string> = {
  scores: "",
  doubles: "doubles",
  out: "out",
  wipes: "wipe",
};

/** Every throw, with the first die down the side and the last along the top. */
export function ThrowGrid(props: {
  throws: GridThrow[];
  heading(face: number): ComponentChildren;
  blank?: boolean;
}) {
  const { throws, heading, blank } = props;
  const twoDice = throws.length > FACES.length;
  const sevens = classroomRules.value.game === "sevens-out";
  const rows = twoDice ? FACES : [0];
  return (
    <table class="classroom-throws">
      <caption>
        {twoDice ? "First die down the side, second die along the top" : "The face of the die"}
      </caption>
      <thead>
        <tr>
          {twoDice && <td />}
          {FACES.map((face) => (
            <th key={face} scope="col">
              {heading(face)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((first) => (
          <tr key={first}>
            {twoDice && <th scope="row">{heading(first)}</th>}
            {throws
              .filter(({ faces }) => !twoDice || faces[0] === first)
              .map(({ faces, points, kind }) => (
                <td key={faces.join()} data-kind={blank ? "blank" : kind}>
                  {!blank && (
                    <>
                      <b>{points}</b>{" "}
                      <small>{kind === "out" && sevens ? "seven" : TAGS[kind]}</small>
                    </>
                  )}
                </td>
              ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function dieHeading(face: number) {
  return (
    <>
      <Die face={face} />
      <span class="visually-hidden">{face}</span>
    </>
  );
}

export function BlankGrid() {
  const grid = useRoute("classroom.grid", { rules: classroomRules.value }).value;
  return grid ? <ThrowGrid throws={grid.throws} heading={dieHeading} blank /> : null;
}

export function Dice({ about }: { about: string }) {
  const { value: grid, error } = useRoute("classroom.grid", { rules: classroomRules.value });
  if (!grid) return <Waiting error={error} />;
  return (
    <div class="classroom-split">
      <Figure sheet={grid.sheet} about={about} chart={(charts) => charts.grid(grid.throws)}>
        <ThrowGrid throws={grid.throws} heading={dieHeading} />
      </Figure>
      <div class="classroom-side">
        <Headline figure={grid.headline} meaning={grid.meaning} />
        <Working steps={grid.steps} />
      </div>
    </div>
  );
}
