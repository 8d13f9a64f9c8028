// What an installation or a build of LLVM says of itself, in the files beside its tools.

import { dirname } from "node:path";
import { type Bytes, fromText } from "../../../support/bytes.ts";
import { readFile, statIfPresent } from "../../../support/files.ts";
import { DEFAULT_SITE, isOn, type Site } from "./values.ts";

/** The variables of LLVMConfig.cmake that hold a site's values. */
const VARIABLES: Readonly<Partial<Record<keyof Site, string>>> = {
  host_triple: "LLVM_HOST_TRIPLE",
  llvm_host_triple: "LLVM_HOST_TRIPLE",
  native_target: "LLVM_NATIVE_ARCH",
  llvm_use_sanitizer: "LLVM_USE_SANITIZER",
  enable_ffi: "LLVM_ENABLE_FFI",
  enable_threads: "LLVM_ENABLE_THREADS",
  expensive_checks: "LLVM_ENABLE_EXPENSIVE_CHECKS",
  build_shared_libs: "LLVM_ENABLE_SHARED_LIBS",
  link_llvm_dylib: "LLVM_LINK_LLVM_DYLIB",
  have_curl: "LLVM_ENABLE_CURL",
  have_httplib: "LLVM_ENABLE_HTTPLIB",
  have_libxml2: "LLVM_ENABLE_LIBXML2",
  have_opt_viewer_modules: "LLVM_HAVE_OPT_VIEWER_MODULES",
  have_zlib: "LLVM_ENABLE_ZLIB",
  have_zstd: "LLVM_ENABLE_ZSTD",
};

/** @param tool One of its tools. A directory of links leads to the installation that they are from. */
export function readInstallation(tool: string): Partial<Site> {
  const prefix = dirname(dirname(Deno.realPathSync(tool)));
  const read = (path: string): Bytes =>
    statIfPresent(`${prefix}/${path}`)?.isFile ? readFile(`${prefix}/${path}`) : "";
  const lib = ["lib", "lib64"].find((name) => statIfPresent(`${prefix}/${name}/cmake/llvm`)) ??
    "lib";
  const settings = read(`${lib}/cmake/llvm/LLVMConfig.cmake`).matchAll(
    /^\s*set\((\w+) +"?([^"\n)]*)"?\)/gm,
  );
  const variables = new Map([...settings].map(([, name, value]) => [name, value]));
  const stated = Object.entries(VARIABLES).flatMap(([name, variable]) => {
    const value = variables.get(variable);
    if (value === undefined) return [];
    return [[name, typeof DEFAULT_SITE[name as keyof Site] === "boolean" ? isOn(value) : value]];
  });
  const libraries = fromText(`${prefix}/${lib}`);
  const hasLibrary = (name: string): boolean =>
    statIfPresent(`${prefix}/${lib}/${name}${DEFAULT_SITE.llvm_shlib_ext}`) !== undefined;
  return {
    ...Object.fromEntries(stated),
    llvm_obj_root: fromText(prefix),
    llvm_lib_dir: libraries,
    llvm_libs_dir: libraries,
    llvm_shlib_dir: libraries,
    // Tests that ask for plugins load these, which only a build tree has.
    has_plugins: ["BugpointPasses", "Bye"].some(hasLibrary),
    have_vc_rev: /^#define LLVM_REVISION/m.test(read("include/llvm/Support/VCSRevision.h")),
    ...variables.has("LLVM_VERSION_MAJOR") && {
      has_key_instructions: Number(variables.get("LLVM_VERSION_MAJOR")) > 21 ||
        Boolean(variables.get("LLVM_DEFINITIONS")?.includes("KEY_INSTRUCTIONS")),
    },
  };
}
