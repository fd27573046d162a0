import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { launchOptions } from '../scripts/chromium.ts';
import { Library } from './library.ts';
import { expect, fragment, Playground, test } from './playground.ts';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const start = '?preset=solid-colour&size=32x20';
const solid = 'Solid colour';
const red = fragment('colour = vec4(1, 0, 0, 1);');

async function append(app, text) {
  await app.editor().focus();
  await app.page.keyboard.press('ControlOrMeta+End');
  await app.page.keyboard.type(text);
}

/** Visits the plainest preset, and gives its fragment source. */
async function begin(app) {
  await app.visit(start);
  return app.text();
}

/** Another tab keeps a transaction open, so that only the journal can take a change. */
async function stallDatabase(context, baseURL) {
  const page = await context.newPage();
  await page.goto(new URL('icon.svg', baseURL).href);
  await page.evaluate(
    () =>
      new Promise((stalled) => {
        indexedDB.open('fractile').onsuccess = ({ target }) => {
          const store = target.result.transaction('versions', 'readwrite').objectStore('versions');
          const spin = () => stalled(void (store.count().onsuccess = spin));
          store.count().onsuccess = spin;
        };
      }),
  );
  return () => page.close();
}

test('the last key survives a reload, and nothing is duplicated or overwritten', async ({
  app,
  page,
}) => {
  const library = new Library(app);
  const original = await begin(app);
  await library.show();
  await expect(library.dialog).toContainText('No sketches yet');
  await library.close();

  await append(app, '//a');
  await expect(page).toHaveURL(/#v1-/);
  const stale = page.url();
  await append(app, 'b');
  await page.evaluate((stale) => history.replaceState(history.state, '', stale), stale);
  await page.reload();
  expect(await app.text()).toBe(`${original}//ab`);

  // On a slow network the address changes while the reload is under way.
  await page.route(/\/\?size/, (route) => setTimeout(() => route.continue(), 600), { times: 1 });
  await append(app, 'c');
  await page.reload();
  await append(app, 'd');
  await library.expectSaved([solid, `${original}//abcd`]);
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();

  // A file, the same preset and a link to an older state each become a sketch of their own.
  await append(app, 'e');
  await app.choose({ 'Red.frag': red });
  await expect(app.title).toHaveValue('Red');
  await app.button('Presets').click();
  await app.button(solid).click();
  await append(app, '//preset');
  await page.evaluate((stale) => void (location.hash = new URL(stale).hash), stale);
  await expect.poll(() => app.text()).toMatch(/\/\/a?$|\/$/);
  const linked = await app.text();
  await append(app, 'link');
  await page.goBack();
  await expect.poll(() => app.text()).toBe(`${original}//preset`);
  await append(app, '2');
  await library.expectSaved(
    [solid, `${original}//abcde`],
    ['Red', red],
    [solid, `${original}//preset2`],
    [solid, `${linked}link`],
  );
});

test('the journal brings back what a crashed page never stored', async ({
  app,
  page,
  context,
  baseURL,
}) => {
  const original = await begin(app);
  await append(app, '//stored');
  await new Library(app).expectSaved([solid, `${original}//stored`]);
  const free = await stallDatabase(context, baseURL);
  await page.bringToFront();
  await append(app, ' journalled');
  const session = await context.newCDPSession(page);
  await Promise.all([page.waitForEvent('crash'), void session.send('Page.crash').catch(() => {})]);
  await free();

  const again = new Playground(await context.newPage());
  await again.visit('?size=32x20');
  expect(await again.text()).toBe(`${original}//stored journalled`);
  await new Library(again).expectSaved([solid, `${original}//stored journalled`]);
});

/** A channel with a picture of about this many characters. */
function picture(characters) {
  const side = Math.ceil(Math.sqrt((characters * 3) / 4 / 4));
  const png = PNG.sync.write(new PNG({ width: side, height: side }), { deflateLevel: 0 });
  const data = `data:image/png;base64,${png.toString('base64')}`;
  return { sampler: 'photo', input: { kind: 'image', name: 'photo.png', data } };
}

test('a picture is not journalled on each key, and never costs the last one', async ({
  app,
  page,
}) => {
  const library = new Library(app);
  await begin(app);
  // The first fits in the journal, and the second does not.
  for (const characters of [500_000, 6_000_000]) {
    const channel = picture(characters);
    await app.open({ fragment: red, channels: [channel] });
    const title = await app.title.inputValue();
    await library.records();
    await page.evaluate(() => {
      const { setItem } = Storage.prototype;
      window.written = 0;
      Storage.prototype.setItem = function (key, text) {
        window.written += text.length;
        setItem.call(this, key, text);
      };
    });
    await append(app, '//abcdefgh');
    const written = await page.evaluate(() => window.written);
    expect(written).toBeGreaterThan(red.length);
    expect(written).toBeLessThan(50_000);

    await page.reload();
    await append(app, 'i');
    await page.reload();
    expect(await app.text()).toBe(`${red}//abcdefghi`);
    const saved = (await library.records()).filter(({ sketch }) => sketch.title === title);
    expect(saved.map(({ sketch }) => sketch.sources.fragment)).toEqual([`${red}//abcdefghi`]);
    expect(saved[0].sketch.channels[0].input.data === channel.input.data).toBe(true);
  }
});

test('two tabs on one sketch keep both texts', async ({ app, page, context }) => {
  const library = new Library(app);
  const original = await begin(app);
  await append(app, '//');
  await library.expectSaved([solid, `${original}//`]);

  const other = new Playground(await context.newPage());
  await other.visit('?size=32x20');
  await append(other, 'second');
  await expect(other.page.getByText('Saved as a copy')).toBeVisible();
  await page.bringToFront();
  await append(app, 'first');
  await Promise.all([page.reload(), other.page.reload()]);
  await append(app, '1');
  await other.page.bringToFront();
  await append(other, '2');
  await library.expectSaved(
    [solid, `${original}//first1`],
    [`${solid} (copy)`, `${original}//second2`],
  );
});

test('the list has thumbnails, search, rename, duplicate, delete and versions', async ({
  app,
  page,
}) => {
  const library = new Library(app);
  const original = await begin(app);
  await append(app, '// needle');
  await app.drawn();
  await app.choose({ 'Red.frag': red });
  await app.expectColour([255, 0, 0]);
  await app.drawn();
  await library.show();
  for (const [title, colour] of [
    ['Red', [1, 0, 0]],
    [solid, [1, 1, 0]],
  ]) {
    const found = await library
      .card(title)
      .locator('img')
      .evaluate(async (image) => {
        await image.decode();
        const context = new OffscreenCanvas(1, 1).getContext('2d');
        context.drawImage(image, 0, 0, 1, 1);
        return [...context.getImageData(0, 0, 1, 1).data];
      });
    expect(found.slice(0, 3).map((byte) => Math.round(byte / 25.5) / 10)).toEqual(colour);
  }
  await library.search.fill('NEEDLE colour');
  await expect(library.cards).toHaveText([/^Solid colour/]);
  await library.search.fill('haystack');
  await expect(library.dialog).toContainText('Nothing found');
  await library.search.fill('');

  await library.rename('Red', '<b>Rose</b>');
  await expect(app.title).toHaveValue('<b>Rose</b>');
  await library.rename('<b>Rose</b>', 'Rose');
  await library.press('Rose', 'Duplicate');
  await expect(library.cards).toHaveCount(3);
  await library.press(solid, 'Delete');
  await library.expectSaved(['Rose', red], ['Rose (copy)', red]);
  await app.button('Undo').click();
  await library.open(solid);

  await app.replace('// all gone');
  await library.show();
  await expect(library.cards).toHaveCount(3);
  await library.press(solid, 'Earlier versions');
  await expect(page.getByRole('region', { name: 'Text of this version' })).toContainText('needle');
  await app.button('Open as a copy').click();
  await append(app, '!');
  await library.expectSaved(
    ['Rose', red],
    ['Rose (copy)', red],
    [solid, '// all gone'],
    [`${solid} (earlier)`, `${original}// needle!`],
  );
});

test('format 1 opens, unreadable records are kept, and a backup carries it all', async ({
  app,
  page,
  stranger,
}) => {
  const library = new Library(app);
  const record = JSON.parse(read('fixtures/record-1.json'));
  const unreadable = { torn: '{"version":1,"sk', newer: { ...record, id: 'newer', version: 99 } };
  await begin(app);
  await library.show();
  await library.restore(read('fixtures/library-1.fractile.jsonl'));
  await expect(library.dialog).toContainText('Restored 2 sketches.');
  await library.records({ [record.id]: record, ...unreadable });
  await page.evaluate(() => localStorage.setItem('fractile.journal.torn', '{"half'));
  await page.reload();

  const colours = { Sky: [51, 153, 255], Ember: [255, 102, 51], 'Moss 苔': [51, 204, 0] };
  for (const [title, colour] of Object.entries(colours)) {
    await library.show();
    await library.open(title);
    await app.expectColour(colour);
  }
  await library.show();
  await expect(library.card('Unreadable sketch')).toHaveCount(3);
  await expect(library.dialog).toContainText('made by a newer Fractile');
  const kept = [...Object.values(unreadable), '{"half'];
  expect(await library.records()).toEqual(expect.arrayContaining(kept));
  const backup = await library.backUp();

  const elsewhere = new Library(await stranger());
  await begin(elsewhere.app);
  await elsewhere.app.choose({ 'Library.fractile.jsonl': backup.slice(0, -20) });
  await expect(elsewhere.dialog).toContainText(/Restored 5 .* 1 sketch could not be read/);
  await elsewhere.restore(backup);
  await expect(elsewhere.dialog).toContainText('Restored 1 sketch. The library already had 5.');
  await elsewhere.restore(red);
  await expect(elsewhere.dialog).toContainText('is not a backup');
  expect(await elsewhere.records()).toEqual(expect.arrayContaining(kept));
  await expect(elsewhere.cards).toHaveCount(6);
  await expect(elsewhere.card('Ember').locator('img')).toBeVisible();
  await elsewhere.press('Ember', 'Earlier versions');
  await elsewhere.app.button('Open as a copy').click();
  await elsewhere.app.expectColour([255, 0, 51]);
});

test('with storage full, editing goes on, the page says so, and saving resumes', async ({
  app,
  page,
  context,
  baseURL,
}) => {
  const library = new Library(app);
  const session = await context.newCDPSession(page);
  const { origin } = new URL(baseURL);
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await begin(app);
  await app.replace(red);
  await expect(app.alert).toContainText(/not saving.*is full/);
  await append(app, '//more');
  await app.expectColour([255, 0, 0]);
  await app.button('Not saving').click();
  expect(await library.backUp()).toContain('//more');
  await library.close();

  await session.send('Storage.overrideQuotaForOrigin', { origin });
  await expect(app.button('Not saving')).toBeHidden();
  await expect(app.alert).toBeHidden();
  await library.expectSaved(['Pasted shader', `${red}//more`]);
});

test('a change that fails halfway is undone whole', async ({ app, page }) => {
  const library = new Library(app);
  await begin(app);
  await app.replace(red);
  await library.expectSaved(['Pasted shader', red]);
  await page.evaluate(() => {
    const remove = IDBObjectStore.prototype.delete;
    // By then the record itself has been deleted.
    IDBObjectStore.prototype.delete = function (key) {
      if (this.name === 'thumbnails') throw new Error('halfway');
      return remove.call(this, key);
    };
  });
  await library.show();
  await library.press('Pasted shader', 'Delete');
  await expect(library.dialog.getByRole('alert')).toContainText('That did not work');
  await library.expectSaved(['Pasted shader', red]);
});

test('with storage denied, editing goes on, and the page says so and warns on leaving', async ({
  playwright,
  baseURL,
}) => {
  const profile = test.info().outputPath('profile');
  const blockSiteData = { profile: { default_content_setting_values: { cookies: 2 } } };
  mkdirSync(`${profile}/Default`, { recursive: true });
  writeFileSync(`${profile}/Default/Preferences`, JSON.stringify(blockSiteData));
  await using context = await playwright.chromium.launchPersistentContext(profile, {
    ...launchOptions(),
    baseURL,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const errors = [];
  context.on('weberror', (error) => errors.push(error.error().message));
  const app = new Playground(await context.newPage());
  await begin(app);
  await expect(app.page.evaluate(() => localStorage.length)).rejects.toThrow(/denied/);

  await app.replace(red);
  await app.expectColour([255, 0, 0]);
  await expect(app.alert).toContainText(/not saving.*does not let/);
  await app.button('New').click();
  await app.page.goBack();
  await expect.poll(() => app.text()).toBe(red);
  await app.button('Not saving').click();
  expect(await new Library(app).backUp()).toContain('vec4(1, 0, 0, 1)');
  const warning = app.page.waitForEvent('dialog');
  await app.page.close({ runBeforeUnload: true });
  expect((await warning).type()).toBe('beforeunload');
  await (await warning).accept();
  expect(errors).toEqual([]);
});
