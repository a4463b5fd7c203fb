// What `import ... from "loraxd"` gives.
export { Core, type CoreRequest } from "./clients/typescript/core.ts";
export * from "./clients/typescript/index.ts";
