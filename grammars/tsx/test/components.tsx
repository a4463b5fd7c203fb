import { forwardRef } from "react";

export const SIZES = ["small", "large"] as const;
let renders = 0;

type Size = (typeof SIZES)[number];

enum Tone {
  Plain,
}

interface Props {
  size: Size;
  onPick(size: Size): void;
}

namespace Theme {
  export const gap = 4;
}

export const List = <T,>({ items }: { items: T[] }) => {
  const pick = (item: T) => console.log(item);
  return (
    <ul title="it's {not} code" onClick={() => pick(items[0])}>
      Don't read // this as a comment, or function f() as one
      {items.map((item) => <Row<T> key={`${item}`} actions={{ remove() {} }} />)}
    </ul>
  );
};

export const Button = forwardRef<HTMLElement, Props>(function Inner(props, ref) {
  return <>{props.size}</>;
});

class Page extends Component<Props> {
  constructor(props: Props) {
    super(props);
  }

  render() {
    return <b>(bold)</b>;
  }
}

export { Page };
