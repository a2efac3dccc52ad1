import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { CancelledError } from '../../../core/errors.ts';
import { DEFAULT_RULES } from '../../../core/map/grid-map.ts';
import { PATIENCE_MS, REST_MS, RouteFollower, SLOW_MS } from '../../../renderer/routing/follower.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A follower whose service answers only when the test says. A question is known by its goal's x. */
function follow({ slow = false } = {}) {
  const calls = [];
  const shown = [];
  const failures = [];
  const follower = new RouteFollower(
    {
      plan: ({ stops }, quick, stop) =>
        new Promise((resolve, reject) => {
          calls.push({ name: `${quick ? 'quick' : 'exact'} ${stops[1][0]}`, stop, resolve, reject });
        }),
      show: ({ stops }, _, provisional) => shown.push(`${provisional ? 'quick' : 'exact'} ${stops[1][0]}`),
      fail: (error) => failures.push(error.message),
    },
    slow ? 2 * SLOW_MS : 0,
  );
  return {
    calls,
    shown,
    failures,
    asked: () => calls.map(({ name }) => name),
    want(x, { dragging = false, revision = 0 } = {}) {
      const stops = [
        [0, 0],
        [x, 3],
      ];
      const question = { map: 'town', rules: DEFAULT_RULES, stops, search: {}, ground: `ground ${revision}` };
      follower.want({ question, revision, dragging });
    },
    async answer(index, revision = 0) {
      calls[index].resolve({ revision });
      await vi.advanceTimersByTimeAsync(0);
    },
  };
}

test('a drag keeps one quick request in flight, skips to the latest cell, and ends exact at rest', async () => {
  const route = follow();
  for (const x of [1, 2, 3]) route.want(x, { dragging: true });
  expect(route.asked()).toEqual(['quick 1']);
  await route.answer(0);
  await route.answer(1);
  expect(route.asked()).toEqual(['quick 1', 'quick 3']);
  await vi.advanceTimersByTimeAsync(REST_MS);
  await route.answer(2);
  expect(route.shown).toEqual(['quick 1', 'quick 3', 'exact 3']);
});

test('moving on cancels the exact search, and its answer is never shown', async () => {
  const route = follow();
  route.want(1);
  route.want(2, { dragging: true });
  expect(route.calls[0].stop.aborted).toBe(true);
  await route.answer(1);
  await route.answer(0);
  expect(route.shown).toEqual(['quick 2']);
});

test('dropping a pin where it rests asks nothing new', async () => {
  const route = follow();
  route.want(1, { dragging: true });
  await route.answer(0);
  route.want(1);
  await vi.advanceTimersByTimeAsync(REST_MS);
  expect(route.asked()).toEqual(['quick 1', 'exact 1']);
});

test('an answer from before the latest edit is dropped', async () => {
  const route = follow();
  route.want(1, { dragging: true });
  route.want(1, { dragging: true, revision: 1 });
  await route.answer(0, 0);
  await route.answer(1, 1);
  expect(route.shown).toEqual(['quick 1']);
  expect(route.asked()).toEqual(['quick 1', 'quick 1']);
});

test('an edit gets a quick answer first only while the exact search is slow', async () => {
  const route = follow();
  route.want(1);
  await vi.advanceTimersByTimeAsync(SLOW_MS + 1);
  await route.answer(0);
  route.want(1, { revision: 1 });
  await route.answer(1, 1);
  await vi.advanceTimersByTimeAsync(1);
  await route.answer(2, 1);
  route.want(1, { revision: 2 });
  expect(route.asked()).toEqual(['exact 1', 'quick 1', 'exact 1', 'exact 1']);
});

test('a failed quick answer leaves it to the exact search, but one that the user cancels ends there', async () => {
  const route = follow({ slow: true });
  route.want(1);
  route.calls[0].reject(new Error('no hierarchy'));
  await vi.advanceTimersByTimeAsync(REST_MS);
  route.want(2);
  route.calls[2].reject(new CancelledError());
  await vi.advanceTimersByTimeAsync(REST_MS);
  expect(route.asked()).toEqual(['quick 1', 'exact 1', 'quick 2']);
  expect(route.failures).toEqual(['Cancelled']);
});

test('a first quick answer that is slower than the exact search gives way to it', async () => {
  const route = follow({ slow: true });
  route.want(1);
  await vi.advanceTimersByTimeAsync(PATIENCE_MS);
  expect(route.calls[0].stop.aborted).toBe(true);
  await route.answer(1);
  await vi.advanceTimersByTimeAsync(10 * PATIENCE_MS);
  expect(route.asked()).toEqual(['quick 1', 'exact 1']);
  expect(route.shown).toEqual(['exact 1']);
});
