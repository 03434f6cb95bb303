// Only a preload script can learn a dropped file's path. The page can hand over files, but cannot name a path.
import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { DROP_BRIDGE } from '../../shared/host/desktop';

contextBridge.exposeInMainWorld(DROP_BRIDGE, (file: Parameters<typeof webUtils.getPathForFile>[0]) =>
  ipcRenderer.invoke(DROP_BRIDGE, webUtils.getPathForFile(file)),
);
