export { chosen, duel, means, runningMean, spread, survival, worth } from "./curves";
export { drawInto, SYMBOLS, standalone } from "./draw";
export { grid, policy } from "./maps";
export { sitting } from "./sitting";
