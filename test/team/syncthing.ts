import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { tempDir } from '../support/app.ts';

export const syncthingIsMissing = spawnSync('syncthing', ['--version']).error !== undefined;

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Keys and an id. Generating them starts no service and opens no socket. */
async function newDevice() {
  const [home, folder] = [tempDir(), tempDir()];
  const { stdout, stderr } = spawnSync(
    'syncthing',
    ['generate', `--home=${home}`, '--no-default-folder', '--skip-port-probing'],
    { encoding: 'utf8' },
  );
  mkdirSync(join(folder, '.stfolder'));
  const [id] = /([A-Z2-7]{7}-){7}[A-Z2-7]{7}/.exec(stdout + stderr);
  return { home, folder, id, address: `tcp://127.0.0.1:${await freePort()}` };
}
type Device = Awaited<ReturnType<typeof newDevice>>;

/** Loopback only: all that could reach or listen to anything else is off. */
const configOf = (self: Device, devices: Device[]) => `
<configuration version="36">
  <folder id="team" path="${self.folder}" type="sendreceive" rescanIntervalS="1" fsWatcherEnabled="false">
    ${devices.map(({ id }) => `<device id="${id}"/>`).join('')}
    <minDiskFree unit="%">0</minDiskFree>
  </folder>
  ${devices.map(({ id, address }) => `<device id="${id}"><address>${address}</address></device>`).join('')}
  <gui enabled="false"/>
  <options>
    <listenAddress>${self.address}</listenAddress>
    <globalAnnounceEnabled>false</globalAnnounceEnabled>
    <localAnnounceEnabled>false</localAnnounceEnabled>
    <announceLANAddresses>false</announceLANAddresses>
    <relaysEnabled>false</relaysEnabled>
    <natEnabled>false</natEnabled>
    <stunKeepaliveStartS>0</stunKeepaliveStartS>
    <urAccepted>-1</urAccepted>
    <crashReportingEnabled>false</crashReportingEnabled>
    <autoUpgradeIntervalH>0</autoUpgradeIntervalH>
    <startBrowser>false</startBrowser>
    <reconnectionIntervalS>5</reconnectionIntervalS>
    <minHomeDiskFree unit="%">0</minHomeDiskFree>
    <setLowPriority>false</setLowPriority>
  </options>
</configuration>`;

/** Two instances that carry one folder between them, once they are started. They end with the test. */
export async function syncthingPair() {
  const devices = [await newDevice(), await newDevice()];
  for (const device of devices) writeFileSync(join(device.home, 'config.xml'), configOf(device, devices));
  let log = '';
  return {
    folders: devices.map(({ folder }) => folder),
    log: () => log,
    start() {
      for (const { home } of devices) {
        const flags = ['--no-browser', '--no-restart', '--no-upgrade', '--no-default-folder'];
        const child = spawn('syncthing', ['serve', `--home=${home}`, ...flags], {
          env: { PATH: process.env.PATH, HOME: home },
        });
        child.stdout.on('data', (text) => (log += text));
        const closed = once(child, 'close');
        onTestFinished(async () => {
          child.kill();
          await closed;
        });
      }
    },
  };
}
