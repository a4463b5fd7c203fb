import { binaryPath, compile } from "./build/compile.ts";

compile();
console.log(`Built ${binaryPath}`);
