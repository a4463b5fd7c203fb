import { expect, test } from "bun:test";
import { detectLanguage } from "../src/core/language/detect.ts";

test.each([
  ["ci/Dockerfile.dev", "dockerfile"],
  ["Containerfile-3.12", "dockerfile"],
  ["web.Dockerfile", "dockerfile"],
  ["Makefile.am", "make"],
  ["Jenkinsfile.release", "groovy"],
  ["defs.bzl", "python"],
  ["blink.ino", "cpp"],
  ["Web.config", "xml"],
  ["BUILD.CMD", "batch"],
  ["Makefile.PL", "perl"],
  ["dockerfile.go", "go"],
  ["Dockerfile.dev.dockerignore", undefined],
  ["Dockerfile.j2", undefined],
  ["Makefile.in", undefined],
  ["Dockerfiles", undefined],
])("%s is %s", (file, id) => {
  expect(detectLanguage(file, "")?.id).toBe(id);
});
