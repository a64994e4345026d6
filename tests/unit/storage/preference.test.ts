import * as v from 'valibot';
import { expect, test, vi } from 'vitest';
import { pass } from './device';

async function openSettings() {
  vi.resetModules();
  const { preference } = await import('../../../src/storage/preference');
  const backup = await import('../../../src/storage/backup/preferences');
  return { ...backup, colour: preference('colour', v.string(), 'green') };
}

const stored = () => localStorage.getItem('surefoot:colour');

/** Chooses red while localStorage is full, then makes room in it. */
async function withRefusedChoice() {
  const settings = await openSettings();
  const full = vi.spyOn(Object.getPrototypeOf(localStorage), 'setItem').mockImplementation(() => {
    throw new DOMException('Full.', 'QuotaExceededError');
  });
  settings.colour.value = 'red';
  await pass(5000);
  full.mockRestore();
  return settings;
}

test('a default is not stored, and a choice is', async () => {
  const { colour } = await openSettings();
  expect([colour.value, stored()]).toEqual(['green', null]);
  colour.value = 'red';
  expect((await openSettings()).colour.value).toBe('red');
});

test.each(['{', '7'])('the damaged value %s reads as the default', async (text) => {
  localStorage.setItem('surefoot:colour', text);
  expect((await openSettings()).colour.value).toBe('green');
});

test('a refused choice is in the backup, and is written once there is room', async () => {
  const { readPreferences } = await withRefusedChoice();
  expect([stored(), readPreferences()]).toEqual([null, { colour: 'red' }]);
  await pass(2000);
  expect([stored(), vi.getTimerCount()]).toEqual(['"red"', 0]);
});

test('a refused choice outlasts an import of other settings', async () => {
  const { colour, writePreferences } = await withRefusedChoice();
  writePreferences({ size: 3 });
  await pass(2000);
  expect([colour.value, stored()]).toEqual(['red', '"red"']);
});

test("a refused choice gives way to another tab's later one", async () => {
  const { colour } = await withRefusedChoice();
  localStorage.setItem('surefoot:colour', '"blue"');
  dispatchEvent(Object.assign(new StorageEvent('storage'), { key: 'surefoot:colour' }));
  await pass(2000);
  expect([colour.value, stored()]).toEqual(['blue', '"blue"']);
});

test('a refused choice does not come back after everything is erased', async () => {
  const { colour, removePreferences } = await withRefusedChoice();
  removePreferences();
  await pass(2000);
  expect([colour.value, stored()]).toEqual(['green', null]);
});
