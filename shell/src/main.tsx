const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

// Evaluated in one go, the shell would hold a slow phone's main thread for too long.
// The page fetches all of these parts side by side; here they run one task each.
async function run(): Promise<void> {
  await import('./startup/renderer');
  await nextTask();
  const { startFederated } = await import('./startup/start-federated');
  await nextTask();
  await startFederated();
}

run().catch(console.error);
