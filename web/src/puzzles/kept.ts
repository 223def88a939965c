import { readStored } from "../storage/local";

export const KEYS = { puzzles: "sevens.puzzles" };

/** Only ever read here, so it is no slot of the puzzles' store. */
export const storedJournal = () => readStored("sevens.journal");

export const linkTo = (address: string) => `#/puzzles/${address}`;
