import { spawn } from "node:child_process";
import { connect } from "node:net";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import {
  AbstractMessageReader,
  AbstractMessageWriter,
  createMessageConnection,
  StreamMessageReader,
  StreamMessageWriter,
} from "vscode-languageserver/node";
import { binaryPath } from "../../scripts/build/compile.ts";
import { privateEnv } from "../support/daemon.ts";

export const uriOf = (...parts) => pathToFileURL(join(...parts)).href;
export const range = (line, character, endLine, endCharacter) => ({
  start: { line, character },
  end: { line: endLine, character: endCharacter },
});

const symbolKind = { valueSet: Array.from({ length: 26 }, (_, index) => index + 1) };
const capabilities = {
  workspace: { symbol: { symbolKind } },
  textDocument: {
    documentSymbol: { hierarchicalDocumentSymbolSupport: true, symbolKind },
    hover: { contentFormat: ["markdown"] },
    codeAction: { codeActionLiteralSupport: { codeActionKind: { valueSet: ["quickfix"] } } },
  },
};

/** An editor's side of a connection. `published` and `shown` collect what the server sends unasked. */
function clientOn(reader, writer) {
  const connection = createMessageConnection(reader, writer);
  const versions = new Map();
  let wake = [];
  const client = {
    published: [],
    shown: [],
    closed: new Promise((resolve) => connection.onClose(resolve)),
    request: (method, ...rest) => connection.sendRequest(method, ...rest),
    notify: (method, ...rest) => connection.sendNotification(method, ...rest),
    answer: (method, handler) => connection.onRequest(method, handler),
    initialize: (params = {}) => client.request("initialize", { processId: null, capabilities, ...params }),
    about: (method, uri, params = {}) => client.request(method, { textDocument: { uri }, ...params }),
    at: (method, uri, line, character) =>
      client.about(`textDocument/${method}`, uri, { position: { line, character } }),
    /** Waits until `find` gives something. */
    async until(find) {
      while (!find()) await new Promise((resolve) => wake.push(resolve));
      return find();
    },
    /** Does something, and gives the first diagnostics after that for the document's last version. */
    async diagnosticsAfter(uri, action) {
      const seen = client.published.length;
      await action();
      const fits = (params) => params.uri === uri && params.version === versions.get(uri);
      return (await client.until(() => client.published.slice(seen).find(fits))).diagnostics;
    },
    open(uri, text, languageId = "") {
      versions.set(uri, 1);
      const textDocument = { uri, languageId, version: 1, text };
      return client.diagnosticsAfter(uri, () => client.notify("textDocument/didOpen", { textDocument }));
    },
    sendEdit(uri, ...contentChanges) {
      versions.set(uri, versions.get(uri) + 1);
      const textDocument = { uri, version: versions.get(uri) };
      return client.notify("textDocument/didChange", { textDocument, contentChanges });
    },
    edit: (uri, ...changes) => client.diagnosticsAfter(uri, () => client.sendEdit(uri, ...changes)),
    close(uri) {
      versions.delete(uri);
      return client.diagnosticsAfter(uri, () => client.notify("textDocument/didClose", { textDocument: { uri } }));
    },
  };
  connection.onNotification((method, params) => {
    (method === "window/showMessage" ? client.shown : client.published).push(params);
    for (const resolve of wake) resolve();
    wake = [];
  });
  connection.listen();
  return client;
}

/** Starts loraxd with these arguments, and talks to it on its stdio. */
export function stdioClient(args = ["lsp"], { command = [binaryPath], cwd } = {}) {
  const child = spawn(command[0], [...command.slice(1), ...args], { cwd, env: privateEnv() });
  const exited = new Promise((resolve) => child.on("close", resolve));
  child.stdin.on("error", () => {});
  const client = clientOn(new StreamMessageReader(child.stdout), new StreamMessageWriter(child.stdin));
  const stop = async () => {
    await client.request("shutdown");
    // On Windows the server can be gone before the write is confirmed. Its exit code tells whether it arrived.
    await client.notify("exit").catch(() => {});
    return exited;
  };
  return Object.assign(client, { child, exited, stop });
}

export function tcpSocket(daemon) {
  const { hostname, port } = new URL(daemon.addresses.LSP);
  return connect({ host: hostname, port: Number(port), noDelay: true }).on("error", () => {});
}

export function tcpClient(daemon) {
  const socket = tcpSocket(daemon);
  return Object.assign(clientOn(new StreamMessageReader(socket), new StreamMessageWriter(socket)), { socket });
}

/** Rejects if the daemon refuses the upgrade. */
export async function webSocketClient(daemon, headers = {}) {
  const socket = new WebSocket(`${daemon.addresses.REST.replace("http", "ws")}/lsp`, { headers });
  await new Promise((resolve, reject) => {
    socket.onopen = resolve;
    socket.onerror = () => reject(new Error("Refused"));
  });
  const reader = new (class extends AbstractMessageReader {
    listen(callback) {
      socket.onmessage = ({ data }) => callback(JSON.parse(data));
      socket.onclose = () => this.fireClose();
    }
  })();
  const writer = new (class extends AbstractMessageWriter {
    write = async (message) => socket.send(JSON.stringify(message));
  })();
  return Object.assign(clientOn(reader, writer), { socket });
}
