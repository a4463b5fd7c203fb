// Reads paths from stdin, and prints for each, as a line of JSON, the functions that Zig's parser finds.
const std = @import("std");
const Ast = std.zig.Ast;

const Located = struct { name: []const u8, startLine: usize, endLine: usize };
const Verdict = struct { valid: bool, definitions: ?[]const Located = null };

fn lineOf(tree: Ast, token: Ast.TokenIndex) usize {
    return 1 + std.mem.count(u8, tree.source[0..tree.tokenStart(token)], "\n");
}

fn read(arena: std.mem.Allocator, path: []const u8) !Verdict {
    const source = try std.fs.cwd().readFileAllocOptions(arena, path, 1 << 30, null, .of(u8), 0);
    const tree = try Ast.parse(arena, source, .zig);
    if (tree.errors.len > 0) return .{ .valid = false };
    // A function with a body is two nodes, of which the outer one ends later.
    var byName: std.AutoArrayHashMapUnmanaged(Ast.TokenIndex, Located) = .empty;
    for (0..tree.nodes.len) |index| {
        const node: Ast.Node.Index = @enumFromInt(index);
        var buffer: [1]Ast.Node.Index = undefined;
        const name = (tree.fullFnProto(&buffer, node) orelse continue).name_token orelse continue;
        const found: Located = .{
            .name = tree.tokenSlice(name),
            .startLine = lineOf(tree, tree.firstToken(node)),
            .endLine = lineOf(tree, tree.lastToken(node)),
        };
        const known = try byName.getOrPutValue(arena, name, found);
        known.value_ptr.endLine = @max(known.value_ptr.endLine, found.endLine);
    }
    return .{ .valid = true, .definitions = byName.values() };
}

pub fn main() !void {
    var arena = std.heap.ArenaAllocator.init(std.heap.page_allocator);
    const input = try std.fs.File.stdin().readToEndAlloc(std.heap.page_allocator, 1 << 30);
    var paths = std.mem.tokenizeScalar(u8, input, '\n');
    while (paths.next()) |path| : (_ = arena.reset(.retain_capacity)) {
        const verdict = try read(arena.allocator(), path);
        const line = try std.json.Stringify.valueAlloc(arena.allocator(), verdict, .{ .emit_null_optional_fields = false });
        try std.fs.File.stdout().writeAll(line);
        try std.fs.File.stdout().writeAll("\n");
    }
}
