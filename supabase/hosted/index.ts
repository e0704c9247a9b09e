export { sampleBusinessScript } from '../local/migrate';
export { connect, type HostedDatabase } from './connect';
export * from './expected';
export { makeFirstAdmin } from './first-admin';
