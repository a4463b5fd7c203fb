fn List(comptime T: type) type {
    return struct {
        const empty: []T = &.{};

        pub fn first(items: []T) T {
            return items[0];
        }
    };
}

fn plain(mark: u8) bool {
    const text =
        \\fn fake() void { "
    ;
    return mark == '}' and text[0] != '"';
}

fn failing() error{Full}!void {
    const Problem = error{ Empty, Full };
    return Problem.Full;
}

const // The name comes after this.
    late = 1;

comptime {
    const local = 1;
    _ = local;
}
