/** What other screens may use of the analysis board. */
export { AnalysisBoard, openingPlace } from "./board";
export { Explorer } from "./explorer";
