import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { Bridge } from '../graph/contract/index.ts';
import { CHANNELS } from './channels.ts';

const bridge: Bridge = {
  call: (name, input) => ipcRenderer.invoke(CHANNELS.call, name, input),
  // Only a file that the user dropped or picked has a path, and the page never sees it.
  grant: (file) => ipcRenderer.invoke(CHANNELS.grant, webUtils.getPathForFile(file)),
  onEvent: (listener) => void ipcRenderer.on(CHANNELS.event, (_, name, payload) => listener(name, payload)),
  readyToClose: () => void ipcRenderer.invoke(CHANNELS.readyToClose),
};

contextBridge.exposeInMainWorld('precedent', bridge);
