const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

// Evaluated in one go, the shell would hold a slow phone's main thread for too long.
// The page fetches all of these parts side by side; here they run one task each.
const warmUps: (() => unknown)[] = [
  () => import('./startup/renderer'),
  () => import(/* webpackChunkName: "startup" */ 'styled-components'),
  () => import(/* webpackChunkName: "startup" */ './compose/lent-singletons'),
  () => import(/* webpackChunkName: "startup" */ './compose/federation'),
  // A page's first format of each kind loads the browser's locale data.
  () => new Intl.NumberFormat(),
  () => new Intl.DateTimeFormat('en-US', { timeZone: 'UTC' }),
];

async function run(): Promise<void> {
  for (const warmUp of warmUps) {
    await nextTask();
    await warmUp();
  }
  await nextTask();
  const { startFederated } = await import(/* webpackChunkName: "startup" */ './startup/start-federated');
  await nextTask();
  await startFederated();
}

run().catch(console.error);
