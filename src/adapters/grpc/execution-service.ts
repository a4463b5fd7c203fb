import type { MessageInitShape } from "@bufbuild/protobuf";
import type { Daemon } from "../../services/daemon/daemon.ts";
import type { ExecutionEvent, ExecutionSummary } from "../../services/executions/model.ts";
import { pageMatches } from "../../services/executions/page-matches.ts";
import type { Session } from "../../services/executions/session.ts";
import { sessionsOf } from "../../services/executions/sessions.ts";
import { workspacesOf } from "../../services/index/workspaces.ts";
import {
  type ExecutionSchema,
  type ExecutionService,
  ExecutionState,
  type SessionSchema,
  type WatchExecutionResponseSchema,
} from "./api.ts";
import type { Handlers } from "./router.ts";

export function executionHandlers({ services }: Daemon): Handlers<typeof ExecutionService> {
  const sessions = sessionsOf(services);
  const { executions } = sessions;
  return {
    async createSession({ workspaceId, query, language }, signal) {
      const workspace = workspacesOf(services).get(workspaceId);
      return { session: sessionFields(await sessions.create(workspace, { query, language }, signal)) };
    },
    getSession: ({ sessionId }) => ({ session: sessionFields(sessions.get(sessionId)) }),
    closeSession({ sessionId }) {
      sessions.close(sessions.get(sessionId));
      return {};
    },
    startExecution({ sessionId, paths, limit, omitText }) {
      const request = { paths, limit: limit || undefined, includeText: !omitText };
      return { execution: executionFields(executions.start(sessions.get(sessionId), request).summary()) };
    },
    getExecution({ executionId, offset, limit }) {
      const execution = executions.get(executionId);
      const { matches, nextOffset } = pageMatches(execution.matches, offset, limit);
      return {
        execution: executionFields(execution.summary()),
        matches: matches.map((match, index) => ({ ...match, index: offset + index })),
        nextOffset,
      };
    },
    cancelExecution({ executionId }) {
      const execution = executions.get(executionId);
      execution.cancel();
      return { execution: executionFields(execution.summary()) };
    },
    closeExecution({ executionId }) {
      executions.close(executions.get(executionId));
      return {};
    },
    async *watchExecution({ executionId }, signal) {
      for await (const event of executions.get(executionId).watch(signal)) yield eventFields(event);
    },
  };
}

function sessionFields({ id, workspace, program }: Session): MessageInitShape<typeof SessionSchema> {
  const { query, languages, warnings } = program;
  return { id, workspaceId: workspace.id, query, languages, warnings: warnings.map(({ message }) => message) };
}

const states = {
  running: ExecutionState.RUNNING,
  completed: ExecutionState.COMPLETED,
  failed: ExecutionState.FAILED,
  cancelled: ExecutionState.CANCELLED,
};

function executionFields(summary: ExecutionSummary): MessageInitShape<typeof ExecutionSchema> {
  return { ...summary, state: states[summary.state] };
}

function eventFields(event: ExecutionEvent): MessageInitShape<typeof WatchExecutionResponseSchema> {
  switch (event.kind) {
    case "started":
      return { event: { case: "started", value: {} } };
    case "match":
      return { event: { case: "match", value: { ...event.match, index: event.index } } };
    case "lagged":
      return { event: { case: "lagged", value: event } };
    case "finished":
      return { event: { case: "finished", value: executionFields(event.execution) } };
  }
}
