import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

/** An embed's sheet is left out: it also goes into exported pages, which have no tokens. */
const sheets = globSync('src/{app,editor}/**/*.css').filter((path) => !path.endsWith('tokens.css'));

const strays = {
  colour: /:.*(#[\da-f]{3,8}\b|rgba?\()/,
  'type size': /^\s*font(-size)?: (\d00 )?[\d.]+px/,
  'space or radius':
    /^\s*(gap|(row|column)-gap|padding|margin|border-radius)[a-z-]*:.*\b([2-9]|\d\d+)px/,
};

test.each(Object.entries(strays))('every %s comes from the tokens', (_name, stray) => {
  expect(sheets).not.toEqual([]);
  const lines = sheets.flatMap((path) => readFileSync(path, 'utf8').split('\n'));
  expect(lines.filter((line) => stray.test(line))).toEqual([]);
});
