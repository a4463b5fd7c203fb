import { describe, expect, test } from "bun:test";
import { runtimes, startServer } from "../support/server.ts";

const ping = (id) => JSON.stringify({ command: "ping", id });
const pretty = (id) => JSON.stringify({ command: "ping", id, nested: [{ a: 1 }] }, null, 2);
const summary = ({ id, error }) => (error ? `${error.code} ${error.line}:${error.column}` : id);
const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

describe.each(runtimes)("framing on %s", (_name, command) => {
  test.each([
    ["an object over several lines", `${pretty(1)}\n${pretty(2)}\n`, [1, 2]],
    ["several objects on one line", `${ping(1)}${ping(2)} ${ping(3)}\n`, [1, 2, 3]],
    [
      "BOMs, CRLF, blank lines, no last newline",
      `\ufeff${ping(1)}\r\n\r\n \n\ufeff${ping(2)}\ufeff${ping(3)}`,
      [1, 2, 3],
    ],
    ["UTF-16 LE", utf16(`${ping("é😀")}\r\n${ping(2)}`), ["é😀", 2]],
    ["UTF-16 BE", utf16(`${ping("é😀")}\n`).swap16(), ["é😀"]],
    ["a Windows-1252 line", Buffer.from(`${ping("\x80\xe9")}\n`, "latin1"), ["€é"]],
    ["garbage", `${ping(1)}\nhello {"a"}\n${ping(2)}\n`, [1, "InvalidJson 2:1", 2]],
    ["a line that ends inside a string", `{"command":"pi\n  ${ping(2)}\n`, ["InvalidJson 1:15", 2]],
    ["an unescaped Windows path", `{"file":"C:\\src"}\n${ping(2)}\n`, ["InvalidJson 1:13", 2]],
    ["an error in a later line", `{\n "a": nope,\n "b": {\n }\n}\n${pretty(2)}\n`, ["InvalidJson 2:8", 2]],
    ["an unfinished object, then a request", `{"command":\n${ping(2)}\n`, ["InvalidJson 1:1", 2]],
    ["an unfinished object, then a long request", `{"a":1\n${pretty(2)}\n`, ["InvalidJson 1:1", 2]],
    ["an unindented inner object", `{"command":"ping","id":1,"a":\n{"b":2}\n}\n`, [1]],
    ["a message over 1 MiB", `${ping("x".repeat(3 << 20))}\n${ping(2)}\n`, ["MessageTooLarge 1:1", 2]],
    [
      "a long message over 1 MiB",
      `{"a":[\n${"1234567,\n".repeat(200_000)}1]}\n${ping(2)}\n`,
      ["MessageTooLarge 1:1", 2],
    ],
    ["a message in 20,000 lines", `{"a":[\n${`"${"x".repeat(45)}",\n`.repeat(20_000)}1],${ping(1).slice(1)}\n`, [1]],
    [
      "JSON that is no object",
      `[\n1]\n42\n"s"\n${ping(2)}\n`,
      ["InvalidRequest 1:1", "InvalidRequest 3:1", "InvalidRequest 4:1", 2],
    ],
    ["nesting of 64", `{"command":"ping","id":1,"a":${"[".repeat(63)}${"]".repeat(63)}}\n`, [1]],
    ["nesting of 65", `{"a":${"[".repeat(64)}${"]".repeat(64)}}\n${ping(2)}\n`, ["InvalidJson 1:69", 2]],
    ["nesting of 100,000", `{"a":${"[".repeat(1e5)}${"]".repeat(1e5)}}\n${ping(2)}\n`, ["InvalidJson 1:69", 2]],
    ["an unfinished object at the end", `${ping(1)}\n{"command":`, [1, "InvalidJson 2:1"]],
    ["no input", "", []],
  ])("%s", async (_title, input, expected) => {
    const server = startServer(command);
    server.write(input);
    const responses = await server.finish();
    expect(responses.map(summary)).toEqual(expected);
    for (const { error } of responses.filter(({ error }) => error)) {
      expect(error.type).toBe("ProtocolError");
      expect(error.excerpt.length).toBeWithin(1, 61);
    }
    expect([await server.exited, server.stderr]).toEqual([0, ""]);
  });

  test("an error comes at once, and a cut inside a character waits for the rest", async () => {
    const server = startServer(command, ["--max-message-bytes", "40"]);
    server.write("oops\n");
    expect(summary(await server.read())).toBe("InvalidJson 1:1");
    server.write(`{"a":"${"x".repeat(100)}`);
    expect(summary(await server.read())).toBe("MessageTooLarge 2:1");
    const bytes = Buffer.from(`"}\n${ping(1)}\n${ping("😀")}\n`);
    server.write(bytes.subarray(0, -5));
    expect((await server.read()).id).toBe(1);
    server.write(bytes.subarray(-5));
    expect((await server.read()).id).toBe("😀");
    server.write(`${ping(3).repeat(10)}\n`);
    expect((await server.finish()).map(summary)).toEqual(Array(10).fill(3));
  });
});
