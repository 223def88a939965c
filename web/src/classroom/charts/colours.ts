export const EXACT = "var(--classroom-exact)";
export const SIMULATED = "var(--classroom-simulated)";
export const CLASS = "var(--classroom-class)";
export const SOFT = "var(--classroom-soft)";
export const LOSS = "var(--danger)";
export const GOLD = "var(--gold)";
export const SURFACE = "var(--surface)";
