import { chromium } from "playwright-core";
import { debianTool } from "../../scripts/build/tools.ts";

/** A headless Chromium that makes no requests of its own. */
export function launchBrowser() {
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
  return chromium.launch({ executablePath: debianTool("chromium", "chromium"), args });
}
