import { expect, test } from 'vitest';
import { latestOnly } from './latest-only.ts';

test('calls that come while the task runs make it run once more, afterwards', async () => {
  const finishes = [];
  const call = latestOnly(() => new Promise((finish) => finishes.push(finish)));
  const finishLast = () => new Promise((settled) => setTimeout(settled, 0, finishes.at(-1)()));
  for (let calls = 0; calls < 3; calls++) call();
  expect(finishes).toHaveLength(1);
  await finishLast();
  expect(finishes).toHaveLength(2);
  await finishLast();
  expect(finishes).toHaveLength(2);
  call();
  expect(finishes).toHaveLength(3);
});
