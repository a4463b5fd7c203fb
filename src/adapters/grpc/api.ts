// The generated messages, and what the server and the client must agree on.
import {
  create,
  type DescMessage,
  type DescMethod,
  fromBinary,
  type MessageInitShape,
  type MessageShape,
  toBinary,
} from "@bufbuild/protobuf";
import type { MethodDefinition } from "@grpc/grpc-js";

export * from "../../../generated/grpc/loraxd/v1/common_pb.ts";
export * from "../../../generated/grpc/loraxd/v1/daemon_pb.ts";
export * from "../../../generated/grpc/loraxd/v1/execution_pb.ts";
export * from "../../../generated/grpc/loraxd/v1/workspace_pb.ts";

export const apiMajors: number[] = [1];

/** The trailer of a failed call that holds its `Error`. */
export const errorTrailer = "loraxd-error-bin";

export function encode<Schema extends DescMessage>(schema: Schema, fields: MessageInitShape<Schema>): Buffer {
  const bytes = toBinary(schema, create(schema, fields));
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

export type RequestOf<Method extends DescMethod> = MessageShape<Method["input"]>;
export type ResponseOf<Method extends DescMethod> = MessageShape<Method["output"]>;
export type RequestFields<Method extends DescMethod> = MessageInitShape<Method["input"]>;
export type ResponseFields<Method extends DescMethod> = MessageInitShape<Method["output"]>;

/** A generated method, as grpc-js wants it. */
export function definitionOf({
  parent,
  name,
  methodKind,
  input,
  output,
}: DescMethod): MethodDefinition<object, object> {
  return {
    path: `/${parent.typeName}/${name}`,
    requestStream: methodKind === "client_streaming" || methodKind === "bidi_streaming",
    responseStream: methodKind === "server_streaming" || methodKind === "bidi_streaming",
    requestSerialize: (fields) => encode(input, fields as RequestFields<DescMethod>),
    requestDeserialize: (bytes) => fromBinary(input, bytes),
    responseSerialize: (fields) => encode(output, fields as ResponseFields<DescMethod>),
    responseDeserialize: (bytes) => fromBinary(output, bytes),
  };
}
