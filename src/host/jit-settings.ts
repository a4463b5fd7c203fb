/**
 * With a worker on every core, the engine's optimising compilers take more time from a first scan than they give
 * back. These turn off the top one for JavaScript, keep the one for WASM for code that stays hot, and spare the
 * others their inlining.
 */
export const jitSettings = {
  BUN_JSC_useFTLJIT: "0",
  BUN_JSC_thresholdForOMGOptimizeAfterWarmUp: "500000",
  BUN_JSC_useOMGInlining: "0",
  BUN_JSC_maximumInliningDepth: "1",
};

/**
 * The engine reads its settings only from the environment that it starts in, so the executable replaces itself
 * once, keeping its process id and pipes. A parent that sets them spares it that, on any platform.
 */
export function restartWithJitSettings(): void {
  const isCompiled = typeof Bun !== "undefined" && Bun.isStandaloneExecutable;
  if (!isCompiled || process.platform !== "linux" || process.env.BUN_JSC_useFTLJIT !== undefined) return;
  // The restart closes all but the standard streams, and so the pipe of a shell's `<(command)`.
  if (process.argv.some((argument) => /\/fd\/\d+$/.test(argument))) return;
  try {
    process.execve?.(process.execPath, [process.argv0, ...process.argv.slice(2)], { ...jitSettings, ...process.env });
  } catch {
    // Under an emulator, say. The settings are only for speed.
  }
}
