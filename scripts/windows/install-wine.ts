// Wine 10 from Debian 13, unpacked into the user's cache. Debian 12's Wine 8 cannot run Bun.
import { copyFileSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { debianTool } from "../build/tools.ts";
import { cachePath, makeOnce } from "../corpus/cache.ts";
import { outputOf } from "../corpus/output-of.ts";
import { aptOptions } from "../corpus/registries.ts";

/** Wine, and the libraries without which it cannot start a console program. */
const packages = ["wine64", "libwine", "libz-mingw-w64", "libc6", "libunwind8", "liblzma5"];

export interface Wine {
  /** Runs a Windows program. */
  loader: string;
  server: string;
  /** Wine needs it in the system folder, where Debian's install script would put it. */
  zlib: string;
}

/** It runs on Debian 13's C library and nothing else of that release, so it needs no container and no `chroot`. */
export function installWine(): Wine {
  const home = cachePath("tools", "wine-10");
  makeOnce(home, (scratch) => {
    console.error("Installing Wine 10 (Debian 13)");
    const root = join(scratch, "root");
    outputOf("apt-get", [...aptOptions("trixie", join(scratch, "apt")), "download", ...packages], { cwd: scratch });
    for (const name of readdirSync(scratch).filter((name) => name.endsWith(".deb"))) {
      outputOf("dpkg-deb", ["--extract", join(scratch, name), root]);
    }
    relocate(root, home);
    return root;
  });
  return {
    loader: join(home, "usr/lib/wine/wine64"),
    server: join(home, "usr/lib/wine/wineserver"),
    zlib: join(home, "usr/x86_64-w64-mingw32/lib/zlib1.dll"),
  };
}

/** Prepares the files in `root` to run from `home`. */
function relocate(root: string, home: string): void {
  const programs = join(root, "usr/lib/wine");
  const libraries = join(home, "usr/lib/x86_64-linux-gnu");
  // Debian's is a script that names the installed server.
  copyFileSync(join(programs, "wineserver64"), join(programs, "wineserver"));
  const patchelf = debianTool("patchelf", "patchelf");
  for (const program of ["wine64", "wineserver"].map((name) => join(programs, name))) {
    outputOf(patchelf, ["--set-interpreter", join(libraries, "ld-linux-x86-64.so.2"), program]);
    // Unlike a RUNPATH, an RPATH also serves the libraries that the program loads.
    outputOf(patchelf, ["--force-rpath", "--set-rpath", libraries, program]);
  }
  // The server looks for its code pages one folder too deep.
  mkdirSync(join(root, "usr/share/wine/wine"));
  symlinkSync("../nls", join(root, "usr/share/wine/wine/nls"));
}
