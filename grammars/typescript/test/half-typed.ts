export class Cart {
  total(): number {
    return sum(this.items.map((item) => item.
  }

  label(): string {
    if (this.items.length > 0) {
      return "Cart of
    return this.name;
  }

  empty(): boolean {
    return true;
  }
}

export function after() {
  const inner = () => {
    log(`unfinished
