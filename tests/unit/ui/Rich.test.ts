import { h, toChildArray } from 'preact';
import { expect, test } from 'vitest';
import { Rich } from '../../../src/ui/Rich';

const TAGS = { b: (text) => h('strong', {}, text), a: (text) => h('a', {}, text) };

/** Text as it is, and an element as its name and its text. */
function partsOf(text, tags = TAGS) {
  return toChildArray(Rich({ text, tags }).props.children)
    .filter((part) => part !== '')
    .map((part) => (typeof part === 'string' ? part : [part.type, part.props.children]));
}

test('makes an element of each tag, in whatever order a language puts them', () => {
  expect(partsOf('Tap <b>Share</b>, then <a>Add</a>.')).toEqual([
    'Tap ',
    ['strong', 'Share'],
    ', then ',
    ['a', 'Add'],
    '.',
  ]);
  expect(partsOf('<a>1</a><b>2</b><b>3</b>')).toEqual([
    ['a', '1'],
    ['strong', '2'],
    ['strong', '3'],
  ]);
});

test('a tag may hold a line break', () => {
  expect(partsOf('<b>one\ntwo</b>')).toEqual([['strong', 'one\ntwo']]);
});

test.each(['Plain', '1 < 2', '<i>unknown</i>', '<b>open', '<b>crossed</a>', '<b id="x">b</b>'])(
  '%j stays text',
  (text) => expect(partsOf(text)).toEqual([text]),
);

test('with no tags, everything stays text', () => {
  expect(partsOf('<>a</> <b>b</b>', {})).toEqual(['<>a</> <b>b</b>']);
});
