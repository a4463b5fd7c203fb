#!/usr/bin/env node
import { readFile } from "node:fs/promises";

const LIMIT = 10;
let count = 0,
  total = 0;
const { join, win32: { sep: slash }, posix = null, ...others } = path;
var [first, , second = 2] = pair;

/** Not part of the range. */
export async function load(
  file, // where it is
  { encoding /* of the file */ } = {},
) {
  const text = await readFile(file);
  function* lines() {
    yield text;
  }
  const parse = (line) => line.split(",");
  return [...lines()].map((line) => parse(line));
} // Nor this.

export const double = (x) => x * 2,
  half = function divide(x) {
    return x / 2;
  };

@sealed
export class Cart extends shop.Basket {
  static #carts = 0;
  onChange = (event) => {
    this.update(event);
  };

  static {
    function register() {}
  }

  constructor(items) {
    super(items);
  }

  @logged
  get size() {
    return 0;
  }

  async *[Symbol.asyncIterator]() {}
  #reset() {}
  "two words"() {}
}

const Mixed = class extends mixin(Cart, Other) {};

const routes = {
  home() {},
  about: function () {},
  help: async () => {},
  catch(error) {},
  title: "routes",
};

setTimeout(function tick() {
  const local = 1;
}, 1000);

export { routes, count as counter };
export * from "./more.js";
export * as tools from "./tools.js";
export default function () {}
