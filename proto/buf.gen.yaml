# `npm run generate` runs this from the repository's root.
version: v2
clean: true
plugins:
  - local: [node, node_modules/@bufbuild/protoc-gen-es/bin/protoc-gen-es]
    out: generated/grpc
    opt: [target=ts, import_extension=ts, erasable_syntax=true]
