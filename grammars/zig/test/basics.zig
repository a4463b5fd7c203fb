const std = @import("std");

pub const limit: usize = 10;
var verbose = false;

/// A cart.
pub const Cart = struct {
    count: usize,

    const tax = 20;

    pub fn add(self: *Cart, amount: usize) !void {
        const local = amount;
        self.count += local;
    }
};

const State = enum { open, closed };
const Value = union(enum) { int: i32, none };
const Failure = error{ Full, Empty };

fn List(comptime T: type) type {
    return struct {
        fn first(items: []T) T {
            return items[0];
        }
    };
}

extern fn puts(text: [*:0]const u8) c_int;

test "adds an item" {
    try std.testing.expect(true);
}
