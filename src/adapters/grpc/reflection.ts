import {
  createFileRegistry,
  type DescFile,
  type FileRegistry,
  fromBinary,
  type MessageInitShape,
  toBinary,
} from "@bufbuild/protobuf";
import { FileDescriptorProtoSchema, FileDescriptorSetSchema } from "@bufbuild/protobuf/wkt";
import { type Server, type ServerDuplexStream, status } from "@grpc/grpc-js";
import {
  ServerReflection,
  type ServerReflectionRequest,
  type ServerReflectionResponseSchema,
} from "../../../generated/grpc/grpc/reflection/v1/reflection_pb.ts";
import { readAsset } from "../../host/read-asset.ts";
import { definitionOf } from "./api.ts";

type Response = MessageInitShape<typeof ServerReflectionResponseSchema>;
type Answer = Response["messageResponse"];

/** Adds the standard reflection service, also under the older name `v1alpha`, whose messages are the same. */
export function addReflection(server: Server): void {
  let registry: FileRegistry | undefined;
  const reflect = (call: ServerDuplexStream<ServerReflectionRequest, Response>): void => {
    call.on("data", (request: ServerReflectionRequest) => {
      registry ??= createFileRegistry(fromBinary(FileDescriptorSetSchema, readAsset("grpc.binpb")));
      const response = {
        validHost: request.host,
        originalRequest: request,
        messageResponse: answer(request, registry),
      };
      if (!call.write(response)) call.pause();
    });
    call.on("drain", () => call.resume());
    call.on("end", () => call.end());
  };
  const current = definitionOf(ServerReflection.method.serverReflectionInfo);
  const older = { ...current, path: current.path.replace(".v1.", ".v1alpha.") };
  server.addService({ current, older }, { current: reflect, older: reflect });
}

function answer({ messageRequest: asked }: ServerReflectionRequest, registry: FileRegistry): Answer {
  switch (asked.case) {
    case "listServices": {
      const service = [...registry]
        .filter(({ kind }) => kind === "service")
        .map(({ typeName }) => ({ name: typeName }));
      return { case: "listServicesResponse", value: { service } };
    }
    case "fileByFilename":
      return describe(registry.getFile(asked.value));
    case "fileContainingSymbol":
      // The registry holds types and services, and not their members.
      return describe((registry.get(asked.value) ?? ownerOf(asked.value, registry))?.file);
    case "allExtensionNumbersOfType":
      if (!registry.getMessage(asked.value)) return notFound;
      return { case: "allExtensionNumbersResponse", value: { baseTypeName: asked.value } };
    default:
      return notFound;
  }
}

const notFound: Answer = { case: "errorResponse", value: { errorCode: status.NOT_FOUND, errorMessage: "Not found" } };

function ownerOf(member: string, registry: FileRegistry): { file: DescFile } | undefined {
  const dot = member.lastIndexOf(".");
  const owner = registry.get(member.slice(0, dot));
  const members = owner?.kind === "service" ? owner.methods : owner?.kind === "message" ? owner.fields : [];
  return members.some(({ name }) => name === member.slice(dot + 1)) ? owner : undefined;
}

function describe(file: DescFile | undefined): Answer {
  if (!file) return notFound;
  const files = new Set([file]);
  for (const known of files) for (const dependency of known.dependencies) files.add(dependency);
  const fileDescriptorProto = [...files].map(({ proto }) => toBinary(FileDescriptorProtoSchema, proto));
  return { case: "fileDescriptorResponse", value: { fileDescriptorProto } };
}
