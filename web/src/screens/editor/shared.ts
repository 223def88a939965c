/** What other screens may use of the editor. */
export { PositionEditor } from "./editor";
export { Pack } from "./pack";
