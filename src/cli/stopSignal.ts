/** A later signal kills the process. One within a second does not, as npm repeats the terminal's Ctrl-C. */
export async function stopSignal(): Promise<void> {
  await new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve));
  setTimeout(() => process.removeAllListeners("SIGINT").removeAllListeners("SIGTERM"), 1000).unref();
}
