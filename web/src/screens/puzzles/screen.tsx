export { Book } from "./book";
export { Puzzle } from "./puzzle";
