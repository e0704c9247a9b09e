// Stands in for the part of the federation runtime that reads manifests. A page names its remotes' entries, so there are
// none, but the runtime's own switch leaves that part in. These are the members that it still touches.

export class SnapshotHandler {
  readonly hooks = { applyPlugin(): void {} };
  readonly manifestCache = new Map<string, never>();
}

export const getGlobalRemoteInfo = (): object => ({});
