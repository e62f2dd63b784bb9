/** The switches with which Electron runs on Linux with no display, and keeps its own chatter off standard error. */
export const HEADLESS = ['--ozone-platform=headless', '--disable-gpu', '--log-level=3'] as const;
