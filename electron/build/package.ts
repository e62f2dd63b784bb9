export async function packageApp(_args: string[]): Promise<void> {}
