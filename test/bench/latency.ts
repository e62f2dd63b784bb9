import type { Locator, Page } from '@playwright/test';
import { quantile, range } from 'd3-array';

const KEYSTROKES = 30;
const PAUSE_MS = 90;

/** From the last key, click or choice of `act` to the end of the first frame for which `holds` does, in the page. */
export async function untilTrue(
  page: Page,
  holds: (given) => boolean,
  given: unknown,
  act: () => Promise<unknown>,
) {
  const watch = await page.evaluateHandle(`(() => {
    const [holds, given] = [${holds}, ${JSON.stringify(given)}];
    if (holds(given)) throw new Error('The page shows ' + JSON.stringify(given) + ' already.');
    const { promise, resolve, reject } = Promise.withResolvers();
    let since;
    for (const name of ['keydown', 'pointerup', 'input'])
      addEventListener(name, ({ timeStamp }) => (since = name === 'input' ? (since ?? timeStamp) : timeStamp), true);
    const end = () => scheduler.postTask(() => resolve(performance.now() - since), { priority: 'user-blocking' });
    const look = () => (holds(given) ? end() : requestAnimationFrame(look));
    look();
    setTimeout(() => reject(new Error('The page never showed ' + JSON.stringify(given))), 300_000);
    return { promise };
  })()`);
  await act();
  return watch.evaluate(({ promise }) => promise);
}

export function untilShown(page: Page, text: string | RegExp, act: () => Promise<unknown>) {
  const pattern = typeof text === 'string' ? RegExp.escape(text) : text.source;
  return untilTrue(page, (pattern) => new RegExp(pattern).test(document.body.textContent), pattern, act);
}

/** From a key going down to the end of the frame that shows it, as the 95th percentile. */
export async function latency(field: Locator, keys: string[]) {
  const page = field.page();
  await field.focus();
  await page.keyboard.press('End');
  const samples = await page.evaluateHandle(() => {
    const samples: number[] = [];
    const time = ({ key, timeStamp }: KeyboardEvent) => {
      if (key === 'Alt') return;
      // A task posted from a frame's callback runs once that frame has been painted.
      requestAnimationFrame(() =>
        scheduler.postTask(() => samples.push(performance.now() - timeStamp), { priority: 'user-blocking' }),
      );
    };
    addEventListener('keydown', time, true);
    return samples;
  });
  for (const index of range(KEYSTROKES)) {
    await page.keyboard.press(keys[index % keys.length]);
    await page.waitForTimeout(PAUSE_MS);
  }
  return quantile(await samples.jsonValue(), 0.95)!;
}

/**
 * The processor time that the window's thread spends as a key comes up, which is when a box is ticked, as the 95th percentile: its handlers, layout,
 * painting and whatever it puts off. `latency` also counts the wait for the next frame, which can be a frame by itself.
 */
export async function workOnRelease(field: Locator, key: string) {
  const page = field.page();
  await field.focus();
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const spent = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
  const samples: number[] = [];
  while (samples.length < KEYSTROKES) {
    await page.keyboard.down(key);
    await page.waitForTimeout(PAUSE_MS);
    const before = await spent();
    await page.keyboard.up(key);
    await page.waitForTimeout(PAUSE_MS);
    samples.push(((await spent()) - before) * 1000);
  }
  await session.detach();
  return quantile(samples, 0.95)!;
}
