import { expect, test } from 'vitest';
import { APP_ROUTES, route } from '../../../src/lib/routes';

test('a route reads back the address that it writes, a part of 0 included', () => {
  const practice = route('/practice/:gameId/:move');
  expect(practice.href({ gameId: 'a!b', move: 0 })).toBe('#/practice/a!b/0');
  expect(practice.match('/practice/a!b/0')).toEqual({ gameId: 'a!b', move: '0' });
  expect(practice.match('/practice/a')).toBeUndefined();
});

test('a part that may be left out leaves no slash', () => {
  const mistakes = route('/mistakes/:gameId?');
  expect([mistakes.path(), mistakes.path({ gameId: undefined })]).toEqual([
    '/mistakes',
    '/mistakes',
  ]);
  expect(mistakes.match('/mistakes')).toEqual({ gameId: undefined });
});

test('home is only home', () => {
  expect(APP_ROUTES.home.href()).toBe('#/');
  expect(APP_ROUTES.home.match('/')).toEqual({});
  expect(APP_ROUTES.home.match('/stats')).toBeUndefined();
});
