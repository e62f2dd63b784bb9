import { constants } from 'node:os';
import { basename, dirname, join } from 'node:path';

const { RTLD_NOW, RTLD_DEEPBIND } = constants.dlopen;
/** glibc's flag, which Node passes on but does not name. */
const RTLD_NODELETE = 0x1000;

/**
 * Electron replaces `malloc` with an allocator that ends the process when asked for an aligned block of over 1 GiB.
 * On Linux, ggml asks for the weights as one such block and the context as another. Loading it ahead of its addon,
 * bound to its own dependencies, gives it glibc's allocator. On macOS and Windows it goes to the system by itself.
 *
 * A block must be freed by the allocator that gave it. So no other library is bound this way, and a model is never
 * disposed of (the backend for Xeons would free ggml's blocks itself): its process ends. After an upgrade, see that
 * no other library has come to `free` what `ggml_aligned_malloc` gives.
 */
export function useSystemAllocator(): void {
  if (process.platform !== 'linux') return;
  const dlopen = process.dlopen.bind(process);

  function preload(library: string, flags = 0): void {
    try {
      dlopen({ exports: {} }, library, RTLD_NOW | RTLD_NODELETE | flags);
    } catch {
      // Node rejects a library that is no addon, but it stays loaded. Any other fault comes up again with the addon.
    }
  }

  process.dlopen = (module, path, ...flags) => {
    if (basename(path) === 'llama-addon.node') {
      // First, and as usual: C++ objects pass between all the libraries, so they stay with Electron's allocator.
      preload('libstdc++.so.6');
      preload(join(dirname(path), 'libggml-base.so'), RTLD_DEEPBIND);
    }
    dlopen(module, path, ...flags);
  };
}
