import { describe, expect, test } from "bun:test";
import { languages } from "#languages";
import { inferSchema } from "../../src/core/search/query/infer-schema.ts";
import { describeNodeTypes } from "../../src/core/syntax/node-types/describe-node-types.ts";
import { NodeTypes, typeKey } from "../../src/core/syntax/node-types/node-types.ts";
import { engine } from "../support/engine.ts";
import { failure, parse, samplesOf } from "./support.ts";

test.each(languages.map(({ id }) => id))(
  "%s: the node types allow every child in the samples",
  (id) => {
    const types = NodeTypes.of(engine.grammar(id));
    const refused = new Set();
    const visit = (parent) => {
      for (const [index, child] of parent.children.entries()) {
        const field = parent.fieldNameForChild(index) ?? undefined;
        const key = typeKey(child.type, child.isNamed);
        const known = child.isError || !child.isNamed || types.fieldsOf(child.type) !== undefined;
        if (!known || !types.canHold(parent.type, field, key)) refused.add(`${parent.type} ${field} ${key}`);
        visit(child);
      }
    };
    for (const { text, file } of samplesOf(id)) {
      const { tree } = parse(id, text, file);
      visit(tree.rootNode);
      tree.delete();
    }
    expect([...refused]).toEqual([]);
  },
  60_000,
);

test.each(languages.map(({ id }) => id))("%s: a query can name every node type that is listed", (id) => {
  const grammar = engine.grammar(id);
  const listed = NodeTypes.of(grammar).names(true);
  expect(listed.filter((type) => grammar.language.idForNodeType(type, true) === null)).toEqual([]);
});

describe("describeNodeTypes", () => {
  test("describes a language", () => {
    const { nodeTypes, tokens, fields } = describeNodeTypes(engine.grammar("json").readText("nodes.json"));
    expect(fields).toEqual(["key", "value"]);
    expect(tokens).toContain("{");
    const typed = (name) => nodeTypes.find(({ type }) => type === name);
    expect(typed("pair").fields[0]).toEqual({ name: "key", required: true, multiple: false, types: ["string"] });
    expect(typed("_value").subtypes).toContain("array");
    expect(typed("comment").extra).toBe(true);
  });

  test("takes a parsed file, and says what is wrong with one", () => {
    expect(describeNodeTypes([{ type: "a", named: true }]).nodeTypes).toEqual([{ type: "a", fields: [] }]);
    expect(failure(() => describeNodeTypes([{ type: 1, named: true }])).message).toContain("at 0.type");
    for (const input of ["{", "{}", null]) expect(failure(() => describeNodeTypes(input)).code).toBe("InvalidRequest");
  });
});

describe("inferSchema", () => {
  const capturesSchema = (id, source) => inferSchema(engine.grammar(id), source).items.properties.captures;
  const one = (...types) => ({ $ref: "#/$defs/capture", "x-nodeTypes": types });

  test("gives each capture's node types, and whether it is optional or repeated", () => {
    const source =
      '(function_definition "async"? @async name: (_) @name (parameters [(identifier) (tuple_pattern)]* @p) (_)+ @rest) @f';
    const { properties, required } = capturesSchema("python", source);
    expect(required.toSorted()).toEqual(["f", "name", "rest"]);
    expect(properties).toMatchObject({
      f: one("function_definition"),
      async: one('"async"'),
      name: one("identifier"),
      p: { type: "array", items: one("identifier", "tuple_pattern") },
    });
    expect(properties.rest.items["x-nodeTypes"]).toEqual(expect.arrayContaining(["block", "comment"]));
  });

  test("a capture is required only if each branch has it, and supertypes are spelled out", () => {
    const { properties, required } = capturesSchema("json", "[(pair key: (_) @k value: (_value) @v) (number) @k]");
    expect(required).toEqual(["k"]);
    expect(properties.k).toEqual(one("number", "string"));
    expect(properties.v).toEqual(one("array", "false", "null", "number", "object", "string", "true"));
  });

  test("a rewritten name may be of any type", () => {
    expect(capturesSchema("c", "(function_definition name: (identifier) @n)")).toEqual({
      type: "object",
      properties: { n: { $ref: "#/$defs/capture" } },
      required: ["n"],
    });
  });

  test("each pattern has its own schema, and no two keys differ only in case", () => {
    const { oneOf } = inferSchema(engine.grammar("json"), "(null) @a (true) @a @A").items;
    expect(oneOf.map(({ properties }) => properties.pattern.const)).toEqual([0, 1]);
    expect(oneOf[1].properties.captures).toMatchObject({
      properties: { a: one("true") },
      allOf: [{ properties: { A: one("true") } }],
      required: [],
    });
    expect(failure(() => inferSchema(engine.grammar("json"), "(nul)")).code).toBe("InvalidQuery");
  });
});
