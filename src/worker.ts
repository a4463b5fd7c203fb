import { runtime } from "./host/runtime.ts";
import { serveTasks } from "./services/run/worker/serve-tasks.ts";

serveTasks(runtime.parentChannel());
