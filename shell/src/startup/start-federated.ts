import { createEnvironment } from '@pulso/shared/providers';
import { readBoot } from '../boot';
import { federate } from '../compose/federation';
import { start } from './start';

export function startFederated(): Promise<void> {
  const boot = readBoot();
  const environment = createEnvironment();
  return start(boot, federate(boot, environment), environment);
}
