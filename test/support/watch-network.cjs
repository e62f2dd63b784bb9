// Preloaded into every thread of the app. It notes that it is watching, and then each socket or request.
/* global process */
const { subscribe } = process.getBuiltinModule('node:diagnostics_channel');
const { appendFileSync } = process.getBuiltinModule('node:fs');
const { isMainThread } = process.getBuiltinModule('node:worker_threads');

const note = (line) => appendFileSync(process.env.NETWORK_LOG, `${line}\n`);
note(isMainThread ? 'watching the main thread' : 'watching a worker');
for (const channel of [
  'net.client.socket',
  'udp.socket',
  'http.client.request.start',
  'undici:request:create',
])
  subscribe(channel, () => note(channel));
