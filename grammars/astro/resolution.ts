export { rules } from "../javascript/resolution.ts";
