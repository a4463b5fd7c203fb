// What the operations that list things found in many files have in common.
import * as v from "valibot";
import { choiceFields, pageFields } from "../protocol/fields.ts";
import { Json, JsonList } from "../protocol/json.ts";
import { Gaps, pageEntries } from "../protocol/results.ts";
import type { RunContext } from "../run/context.ts";
import { resultTooLargeError } from "../run/stop-reasons.ts";
import type { Operation, TextForm } from "./operation.ts";
import type { Paint } from "./text/paint.ts";

type Input<Fields extends v.ObjectEntries> = v.ObjectSchema<
  Fields & typeof choiceFields & typeof pageFields,
  undefined
>;

type Output<List extends string, Item extends v.GenericSchema, More extends v.ObjectEntries> = v.ObjectSchema<
  Record<List, v.ArraySchema<Item, undefined>> & More & typeof pageEntries & typeof Gaps.entries,
  undefined
>;

export interface Listing<
  Fields extends v.ObjectEntries,
  List extends string,
  Item extends v.GenericSchema,
  More extends v.ObjectEntries,
> extends Pick<Operation, "summary" | "commands" | "tools">,
    Pick<TextForm<v.InferOutput<Output<List, Item, More>>>, "formats" | "hasFaults" | "printed" | "leftOver"> {
  /** Its own. Those that choose files and a page are added. */
  fields: Fields;
  /** The result's field for the items. */
  list: List;
  item: Item;
  /** The result's other fields, besides the page's and the gaps. */
  more?: More;
  /** Gives the items to `add` in their order, and waits for it each time. */
  find(
    request: v.InferOutput<Input<Fields>>,
    context: RunContext,
    add: (items: readonly v.InferOutput<Item>[]) => void | Promise<void>,
  ): Promise<Gaps & v.InferOutput<v.ObjectSchema<More, undefined>>>;
  line(item: v.InferOutput<Item>, paint: Paint): string;
}

/** An operation with `paths` and the other ways to choose files, with pages, a bound on its size, and its gaps. */
export function defineListing<
  Fields extends v.ObjectEntries,
  const List extends string,
  Item extends v.GenericSchema,
  More extends v.ObjectEntries = Record<never, never>,
>(listing: Listing<Fields, List, Item, More>): Operation<Input<Fields>, Output<List, Item, More>> {
  const { summary, commands, tools, list, formats, hasFaults, printed, leftOver } = listing;
  const outputEntries = { [list]: v.array(listing.item), ...listing.more, ...pageEntries, ...Gaps.entries };
  const itemsOf = (result: object): v.InferOutput<Item>[] =>
    (result as Record<string, v.InferOutput<Item>[]>)[list] ?? [];
  return {
    summary,
    commands,
    tools,
    input: v.object({ ...listing.fields, ...choiceFields, ...pageFields }),
    output: v.object(outputEntries) as Output<List, Item, More>,
    text: {
      list,
      formats,
      hasFaults,
      printed,
      leftOver,
      lines: (result, paint) => itemsOf(result).map((item) => listing.line(item, paint)),
    },
    async run(request, context) {
      const { offset = 0, limit = Number.POSITIVE_INFINITY } = request as { offset?: number; limit?: number };
      const { maxResultBytes } = context.services.settings;
      const page = new JsonList(maxResultBytes, () => resultTooLargeError(maxResultBytes, "Set a limit"));
      let total = 0;
      const rest = await listing.find(request, context, (items) => {
        const wanted = items.slice(Math.max(0, offset - total), Math.max(0, offset + limit - total));
        total += items.length;
        if (wanted.length > 0 && context.takesParts) return context.emit?.(Json.of({ [list]: wanted }));
        for (const item of wanted) page.add(Json.of(item));
      });
      return page.within(list, { total, nextOffset: offset + limit < total ? offset + limit : undefined, ...rest });
    },
  };
}
