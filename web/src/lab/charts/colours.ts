export const EXACT = "var(--lab-exact)";
export const SIMULATED = "var(--lab-simulated)";
export const CLASS = "var(--lab-class)";
export const SOFT = "var(--lab-soft)";
export const LOSS = "var(--danger)";
export const GOLD = "var(--gold)";
export const SURFACE = "var(--surface)";
