import * as v from "valibot";
import { PlacedDefinition, Reference } from "../graph/model.ts";
import { editedEntries } from "./match-results.ts";
import { placeEntries } from "./results.ts";

export const RenameEdit = v.object({ ...placeEntries, replacement: v.string() });

export const Mention = v.object(placeEntries);
export type Mention = v.InferOutput<typeof Mention>;

export const RenameSummary = v.object({
  definitions: v.array(PlacedDefinition),
  /** The possible references, which keep the old name. */
  left: v.array(Reference),
  /** The other places where the old name stands, such as strings and comments. */
  mentions: v.array(Mention),
  ...editedEntries,
});
