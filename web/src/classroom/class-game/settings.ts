import { switchSetting } from "../address";

export const showOdds = switchSetting("odds");
export const realDice = switchSetting("real");
export const CLASS_SETTINGS = [showOdds, realDice];
