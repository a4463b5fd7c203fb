import type { DebugProtocol } from "@vscode/debugprotocol";
import type * as v from "valibot";
import { LoraxError } from "../../core/errors.ts";
import type { Debugger } from "../../services/debug/debugger.ts";
import { type Frame, type FrameSource, stackOf } from "../../services/debug/stack.ts";
import { evaluate, type Members, scopesOf, type Variable } from "../../services/debug/variables.ts";
import type { Evaluate, Scopes, Source, StackTrace, Variables } from "./arguments.ts";
import { type Dialect, queryReference } from "./dialect.ts";
import { Handles } from "./handles.ts";

type Reference = Pick<DebugProtocol.Variable, "variablesReference" | "namedVariables" | "indexedVariables">;

/** A longer list is offered in pages. */
const maxUnpaged = 100;

/** The requests that look at a stop, and the handles that they give out. */
export class StopRequests {
  readonly #debugger: Debugger;
  readonly #dialect: Dialect;
  readonly #frames = new Handles<Frame>("frame");
  readonly #members = new Handles<Members>("variable");
  readonly #texts = new Handles<string>("source", queryReference + 1);
  #stack: Promise<Frame[]> | undefined;

  constructor(debug: Debugger, dialect: Dialect) {
    this.#debugger = debug;
    this.#dialect = dialect;
  }

  reset(): void {
    this.#stack = undefined;
    for (const handles of [this.#frames, this.#members, this.#texts]) handles.reset();
  }

  async stackTrace(args: v.InferOutput<typeof StackTrace>): Promise<DebugProtocol.StackTraceResponse["body"]> {
    const { startFrame = 0, levels } = args;
    const stack = await this.#currentStack();
    const stackFrames = stack.slice(startFrame, levels ? startFrame + levels : undefined).map((frame) => {
      const end = frame.end && this.#dialect.place(frame.end);
      return {
        id: this.#frames.numberOf(frame),
        name: frame.name,
        source: this.#sourceOf(frame.source),
        ...this.#dialect.place(frame.start),
        endLine: end?.line,
        endColumn: end?.column,
      };
    });
    return { stackFrames, totalFrames: stack.length };
  }

  scopes({ frameId }: v.InferOutput<typeof Scopes>): DebugProtocol.ScopesResponse["body"] {
    const scopes = scopesOf(this.#frames.get(frameId));
    return { scopes: scopes.map(({ name, members }) => ({ name, expensive: false, ...this.#referenceTo(members) })) };
  }

  async variables(args: v.InferOutput<typeof Variables>): Promise<DebugProtocol.VariablesResponse["body"]> {
    const { filter, start = 0, count } = args;
    const members = this.#members.get(args.variablesReference);
    const isPaged = members.itemCount > maxUnpaged;
    // The items of a short list were announced as named.
    const hasItems = filter === undefined || filter === (isPaged ? "indexed" : "named");
    const properties = filter === "indexed" ? [] : members.properties;
    const end = count ? start + count : Infinity;
    const [from, to] = [Math.max(0, start - properties.length), Math.min(members.itemCount, end - properties.length)];
    const items = hasItems && from < to ? await this.#atThisStop(members.items(from, to)) : [];
    return { variables: [...properties.slice(start, end), ...items].map((variable) => this.#describe(variable)) };
  }

  async evaluate(args: v.InferOutput<typeof Evaluate>): Promise<DebugProtocol.EvaluateResponse["body"]> {
    const frame = args.frameId === undefined ? (await this.#currentStack())[0] : this.#frames.get(args.frameId);
    const { value, type, members } = await this.#atThisStop(evaluate(frame as Frame, args.expression));
    return { result: value, type, ...this.#referenceTo(members) };
  }

  source(args: v.InferOutput<typeof Source>): DebugProtocol.SourceResponse["body"] {
    const reference = args.source?.sourceReference ?? args.sourceReference ?? 0;
    return {
      content: reference === queryReference ? this.#debugger.run.launch.query.text : this.#texts.get(reference),
    };
  }

  exceptionInfo(): DebugProtocol.ExceptionInfoResponse["body"] {
    const description = this.#debugger.run.requireStop().place?.match.rejection?.reason;
    if (!description) throw new LoraxError("InvalidRequest", "This stop is not at a rejected match");
    return { exceptionId: "Rejected match", description, breakMode: "always" };
  }

  #currentStack(): Promise<Frame[]> {
    const { run } = this.#debugger;
    this.#stack ??= stackOf(run.requireStop(), run.launch.query);
    return this.#atThisStop(this.#stack);
  }

  /** An answer that comes after a resume must give out no handles. */
  async #atThisStop<Result>(work: Result | Promise<Result>): Promise<Result> {
    const stack = this.#stack;
    const result = await work;
    if (stack === this.#stack) return result;
    throw new LoraxError("Cancelled", "The run has resumed");
  }

  #sourceOf(source: FrameSource): DebugProtocol.Source {
    if (source.kind === "query") return this.#dialect.querySource(this.#debugger.run.launch.query);
    const onDisk = this.#dialect.source(source.file);
    if (source.matchedText === undefined) return onDisk;
    return { ...onDisk, origin: "as it was matched", sourceReference: this.#texts.numberOf(source.matchedText) };
  }

  #describe({ name, value, type, members }: Variable): DebugProtocol.Variable {
    return { name, value, type, ...this.#referenceTo(members) };
  }

  #referenceTo(members: Members | undefined): Reference {
    if (!members) return { variablesReference: 0 };
    const variablesReference = this.#members.numberOf(members);
    if (members.itemCount <= maxUnpaged) return { variablesReference };
    return { variablesReference, namedVariables: members.properties.length, indexedVariables: members.itemCount };
  }
}
