// Conditions on the nodes around a node.
import type { Attempt } from "../pattern/attempt.ts";
import type { CodeNode } from "../pattern/code-tree.ts";
import { allLiterals, probe, type Test, tryTest } from "./test.ts";

export interface Related {
  test: Test;
  /** How far to look. A node that a test accepts is the last one tried. */
  stopBy: "neighbor" | "end" | Test;
  field?: string | undefined;
}

/** The first node that passes, going from `node` in steps. */
export function findAlong(
  node: CodeNode,
  step: (from: CodeNode) => CodeNode | undefined,
  { test, stopBy, field }: Related,
  attempt: Attempt,
): CodeNode | undefined {
  for (let from = node, next = step(from); next; from = next, next = step(from)) {
    if ((!field || next.field(field) === from) && tryTest(test, next, attempt)) return next;
    if (stopBy === "neighbor" || (stopBy !== "end" && probe(stopBy, next, attempt))) break;
  }
  return undefined;
}

function along(step: (from: CodeNode) => CodeNode | undefined): (related: Related) => Test {
  return (related) => ({
    holds: (node, attempt) => findAlong(node, step, related, attempt) !== undefined,
    outer: allLiterals(related.test),
  });
}

function has({ test, stopBy, field }: Related): Test {
  return {
    holds(node, attempt) {
      const accepts = (inner: CodeNode): boolean => tryTest(test, inner, attempt);
      const enters = (inner: CodeNode): boolean =>
        stopBy === "end" || (stopBy !== "neighbor" && !probe(stopBy, inner, attempt));
      return (field ? [node.field(field)] : node.children).some((child) => child?.find(accepts, enters));
    },
    inner: test.inner,
    outer: test.outer,
  };
}

export const relations = {
  inside: along((node) => node.parent),
  has,
  precedes: along((node) => node.sibling(1)),
  follows: along((node) => node.sibling(-1)),
};

/** Reads `3` or `2n+1`. Gives nothing for any other text. */
export function readPosition(written: string): ((position: number) => boolean) | undefined {
  const parts = /^(?:([+-]?)(\d*)n([+-]\d+)?|([+-]?\d+))$/i.exec(written.replace(/\s/g, ""));
  if (!parts) return undefined;
  const [, sign, size, offset = "0", only] = parts;
  const step = only === undefined ? Number(`${sign}${size || 1}`) : 0;
  const first = Number(only ?? offset);
  return (position) =>
    step === 0 ? position === first : (position - first) % step === 0 && (position - first) / step >= 0;
}

export function nthChild(fits: (position: number) => boolean, ofRule: Test | undefined, reverse: boolean): Test {
  // Each child of a long list is asked in turn, so the list is counted once unless bindings can change the count.
  const counted = new WeakMap<CodeNode, Map<CodeNode, number>>();
  return {
    holds(node, attempt) {
      const { parent } = node;
      if (!parent) return false;
      const isFixed = !ofRule || !attempt.bindings;
      let positions = isFixed ? counted.get(parent) : undefined;
      if (!positions) {
        const peers = parent.children.filter((peer) => peer.isNamed && (!ofRule || probe(ofRule, peer, attempt)));
        positions = new Map(peers.map((peer, index) => [peer, reverse ? peers.length - index : index + 1]));
        if (isFixed) counted.set(parent, positions);
      }
      const position = positions.get(node);
      return position !== undefined && fits(position) && (ofRule?.holds(node, attempt) ?? true);
    },
    types: ofRule?.types,
  };
}
