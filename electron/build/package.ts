import { build } from 'electron-builder';
import { builderConfig } from './builder-config.ts';
import { ensureElectron, FALLBACK } from './electron.ts';
import { root } from './processes.ts';

/** Builds this system's installers in release/, or with `--dir` only the unpacked app. */
export async function packageApp(args: string[]): Promise<void> {
  const blocked = ensureElectron().path.startsWith(FALLBACK.dir);
  if (blocked) {
    console.error(
      `Building only the unpacked app, on Electron ${FALLBACK.version}: the installers' tools come from the same place as Electron's download, which failed.`,
    );
  }
  await build({
    projectDir: root,
    dir: blocked || args.includes('--dir'),
    publish: 'never',
    config: {
      ...builderConfig,
      ...(blocked && { electronDist: FALLBACK.dir, electronVersion: FALLBACK.version }),
    },
  });
}
