import type { Item } from "./item";

export const LIMIT: number = 10;
let current: Item | undefined;
declare const VERSION: string;

export type Id = string | number;

export const enum Colour {
  Red,
  Green,
}

export interface Store<T> extends Readable<T>, Writable<T> {
  size: number;
  get(id: Id): T;
  get(ids: Id[]): T[];
  options: { compare(a: T, b: T): number };
}

export function pad(text: string): string;
// Overloads are no part of the function.
export function pad(text: string, width: number): string;
export function pad(text: string, width = 8): string {
  return text.padEnd(width);
}

export const identity = <T>(value: T): T => value;
const handler = (async (event) => {
  await event.done;
}) satisfies Handler;

@Component({
  selector: "shape",
})
export abstract class Shape<T> extends Base<T> implements Drawable {
  @Input() name = "";
  @Bound()
  private readonly onClick = (event: Event): void => {};

  constructor();
  constructor(private readonly id?: Id) {
    super();
  }

  abstract area(): number;

  scale(by: number): void;
  @Logged()
  @Timed
  scale(by: number | string): void {}
}

export namespace Geometry.Plane {
  export const ORIGIN = 0;
  export function distance(a: number, b: number): number {
    const local = a - b;
    return local;
  }
}

export type { Item };
export default Shape;
