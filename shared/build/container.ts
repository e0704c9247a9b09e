// A remote's side of module federation. The bundler writes down what a remote exposes and which singletons each chunk
// takes, and leaves these three functions to a runtime. The stock ones negotiate versions, at 3 to 6 KB in every remote.
// Here the shell lends one version of each, which was checked when the release was switched to.

type Factory = () => unknown;
/** What the shell lends, by name and version. */
type ShareScope = Record<string, Record<string, { get(): Promise<Factory> }>>;

declare const __webpack_require__: {
  initializeExposesData: { moduleMap: Record<string, () => Promise<Factory>> };
  consumesLoadingData?: {
    chunkMapping: Record<string, string[]>;
    moduleIdToConsumeDataMapping: Record<string, { shareKey: string }>;
  };
  /** Modules by id. */
  m: Record<string, (module: { exports: unknown }) => void>;
  /** Each is asked what a chunk must wait for. */
  f: Record<string, (chunk: string, waits: Promise<unknown>[]) => void>;
  initContainer(scope: ShareScope): void;
  getContainer(name: string): Promise<Factory> | undefined;
};

const bundler = __webpack_require__;
let lent: ShareScope = {};

/** A failure fails the chunk, before any of its modules has run, so that a retry starts clean. */
async function borrow(id: string): Promise<void> {
  const name = bundler.consumesLoadingData?.moduleIdToConsumeDataMapping[id]?.shareKey ?? '';
  const [singleton] = Object.values(lent[name] ?? {});
  if (!singleton) throw new Error(`The shell does not lend ${name}`);
  const factory = await singleton.get();
  bundler.m[id] = (module) => void (module.exports = factory());
}

bundler.initContainer = (scope) => void (lent = scope);
bundler.getContainer = (name) => bundler.initializeExposesData.moduleMap[name]?.();
bundler.f.consumes = (chunk, waits) =>
  waits.push(...(bundler.consumesLoadingData?.chunkMapping[chunk] ?? []).map(borrow));

export {};
