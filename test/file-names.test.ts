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

test.each([
  ["a.m", '#import "a.h"\n', "objc"],
  ["a.h", "#import <CoreFoundation/CoreFoundation.h>\nint f();\n", "c"],
  ["a.h", "#ifdef __OBJC__\n@class View;\n#endif\nclass A {};\n", "cpp"],
  ["a.m", "function y = twice(x)\n  y = 2 * x;\nend\n", undefined],
  ["a.h", "@interface A\n- (std::string)name;\n@end\n", "objc"],
  ["a.h", "/*\n@class A\n*/\nint f();\n", "c"],
  ["a.h", '#import "msxml6.dll"\nclass A {};\n', "cpp"],
])("the content decides for %s: %j", (file, text, id) => {
  expect(detectLanguage(file, text)?.id).toBe(id);
});
