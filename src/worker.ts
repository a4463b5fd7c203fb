import { Engine } from "./core/engine.ts";
import { readAsset } from "./host/read-asset.ts";
import { parentChannel } from "./host/threads.ts";
import { serveTasks } from "./services/worker/serve-tasks.ts";

serveTasks(parentChannel(), Engine.create(readAsset));
