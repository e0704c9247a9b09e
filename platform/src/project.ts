import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Refusal } from '@pulso/backend/refusal';

export const projectRoot = join(import.meta.dirname, '../..');

export const readJson = <Value>(file: string): Value => JSON.parse(readFileSync(file, 'utf8')) as Value;

/** The shell, and every `mfe-*` folder. */
export function appNames(): string[] {
  const remotes = readdirSync(projectRoot).filter(
    (name) => name.startsWith('mfe-') && existsSync(join(projectRoot, name, 'package.json')),
  );
  return ['shell', ...remotes.sort()];
}

export function appNamed(name: string | undefined, known = appNames()): string {
  const app = name?.replace(/\/$/, '');
  if (app && known.includes(app)) return app;
  const fault = name ? `There is no app "${name}".` : 'Name an app.';
  throw new Refusal(`${fault} Choose from: ${[...new Set(known)].join(', ')}.`);
}

/** At least one, and each once. */
export function appsNamed([first, ...others]: string[], known?: string[]): string[] {
  return [...new Set([first, ...others].map((name) => appNamed(name, known)))];
}

export function prefixesOf(app: string): string[] {
  return readJson<{ prefixes?: string[] }>(join(projectRoot, app, 'package.json')).prefixes ?? [];
}

/** Every file under a folder, as sorted paths within it. */
export function filesUnder(folder: string, within = ''): string[] {
  return readdirSync(join(folder, within), { withFileTypes: true })
    .flatMap((entry) => (entry.isDirectory() ? filesUnder(folder, `${within}${entry.name}/`) : within + entry.name))
    .sort();
}

export type Files = Record<string, string | Uint8Array>;

export function writeFiles(folder: string, files: Files): void {
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
}
