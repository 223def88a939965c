export { ScriptSource } from "./source";
