import { runtime } from "./host/runtime.ts";
import { serveTasks } from "./services/worker/serve-tasks.ts";

serveTasks(runtime.parentChannel());
