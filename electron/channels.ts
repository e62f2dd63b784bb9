export const CHANNELS = {
  call: 'call',
  grant: 'grant',
  event: 'event',
  readyToClose: 'ready-to-close',
} as const;
