/** What other screens may use of the dailies. */
export { Grades, StreakLine, share } from "./parts";
export { Today } from "./today";
