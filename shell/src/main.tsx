import type { Boot } from './boot';
import { federate } from './compose/federation';
import { start } from './start';

const boot = JSON.parse(document.getElementById('boot')?.textContent ?? '') as Boot;
start(boot, federate(boot.remotes), document.getElementById('root') as HTMLElement).catch(console.error);
