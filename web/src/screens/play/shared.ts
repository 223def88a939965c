/** What other screens use of this one. */
export { seatCounts } from "./setup/seats";
export { ShareSheet } from "./share";
