import type { Remote } from '@pulso/shared';
import { contractFault } from '@pulso/shared/contract/version';

export function checkRemote(app: string, exposed: unknown): Remote {
  const remote = (exposed as { default?: Partial<Remote> } | undefined)?.default;
  const isWhole = Array.isArray(remote?.routes) && remote.translations && remote.Provider && remote.fragments;
  const fault = isWhole ? contractFault(remote.contractVersion) : 'its exposed module is not a remote';
  if (fault) throw new Error(`${app} cannot be used: ${fault}`);
  return remote as Remote;
}
