import { download } from './download.ts';
import { expect, fragment, quadVertex, test } from './playground.ts';

const flat = (red) => fragment(`colour = vec4(${red}.0 / 255.0, 0.0, 0.0, 1.0);`);

test('an untouched preset has a short link, and an edited one travels whole', async ({
  app,
  page,
  stranger,
  baseURL,
}) => {
  await app.visit('?preset=pivot');
  expect(await app.share()).toBe(`${baseURL}?preset=pivot`);
  const title = '<b>Ünïcode</b> 🙂 & "quotes"';
  await app.title.fill(title);
  await app.moveTo(2, 1, 'vertex');
  await page.keyboard.type('// 日本語');
  const link = await app.share();
  expect(link).toMatch(/\/#[\w-]+$/);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  await expect(page).toHaveURL(link);

  const friend = await stranger();
  await friend.visit(link);
  await expect(friend.title).toHaveValue(title);
  expect(await friend.text('vertex')).toBe(await app.text('vertex'));
  expect((await friend.picture()).data.equals((await app.picture()).data)).toBe(true);
});

test('a three-line shader has a short link, which survives what chat apps add', async ({
  app,
  stranger,
}) => {
  await app.visit('?size=16x16');
  await app.replace('void main() {\n  gl_FragColor = vec4(0.2, 0.4, 0.6, 1.0);\n}');
  await app.expectColour([51, 102, 153]);
  const link = await app.share();
  expect(link.length).toBeLessThan(300);
  const friend = await stranger();
  await friend.visit(`${link.replace('#', '?utm_source=chat&fbclid=a_b-c#')}).`);
  await friend.expectColour([51, 102, 153]);
  await expect(friend.alert).toHaveCount(0);
});

test('a bad address says what is wrong with it, over the last sketch', async ({ app, page }) => {
  await app.visit('?preset=no-such-thing');
  await expect(app.alert).toHaveText(/Unknown preset.*no-such-thing/);
  await expect(app.title).toHaveValue('Gold and enamel');
  await app.replace(flat(77));
  await app.expectColour([77, 0, 0]);
  const link = await app.share();

  const middle = link.length - 30;
  const faults = [
    [link.slice(0, -20), /cut short/],
    [
      link.slice(0, middle) + (link[middle] === 'A' ? 'B' : 'A') + link.slice(middle + 1),
      /damaged/,
    ],
    [link.replace('#v1', '#v7'), /newer/],
  ];
  for (const [address, message] of faults) {
    await page.goto('about:blank');
    await app.visit(address);
    await expect(app.alert).toHaveText(message);
    await app.expectColour([77, 0, 0]);
  }
});

test('a link put into the address bar opens, and Back returns to the edited sketch', async ({
  app,
  page,
}) => {
  await app.visit('?preset=solid-colour');
  await app.open({ fragment: flat(10) });
  const link = await app.share();
  await app.open({ fragment: flat(20) });
  await app.replace(flat(30));
  await page.goto(link);
  await app.expectColour([10, 0, 0]);
  await page.goBack();
  await app.expectColour([30, 0, 0]);
  await page.reload();
  await app.drawn();
  expect(await app.text()).toBe(flat(30));
});

test('Share says that a link is local, until it is given a public address', async ({
  app,
  page,
}) => {
  await app.visit('?preset=solid-colour');
  await app.open({ fragment: flat(40) });
  // Another preference must not pin the address, which a later build may set.
  await app.button('Hide the panels').click();
  const stored = await page.evaluate(() => localStorage['fractile.preferences']);
  expect(JSON.parse(stored)).toEqual({ drawerOpen: false });
  await app.button('Share').click();
  await expect(page.getByText('This link is local')).toBeVisible();
  await page.getByLabel('Public address').fill('https://shaders.example/play/');
  await expect(page.getByText('This link is local')).toBeHidden();
  await page.keyboard.press('Escape');
  const link = await app.share();
  expect(link).toMatch(/^https:\/\/shaders\.example\/play\/#v1-/);

  await app.open({ fragment: flat(50) });
  await app.button('Open').click();
  await page.getByLabel('Link to open').fill(`Look: <${link}>!`);
  await page.keyboard.press('Enter');
  await app.expectColour([40, 0, 0]);

  await app.open({ fragment: flat(60) });
  await page.evaluate((link) => navigator.clipboard.writeText(link), link);
  await app.canvas.click();
  await page.keyboard.press('ControlOrMeta+v');
  await app.expectColour([40, 0, 0]);
});

test('Share warns about a long link', async ({ app, page }) => {
  await app.visit('?preset=solid-colour');
  const noise = Array.from({ length: 400 }, (_, index) => `// ${Math.sin(index)}`).join('\n');
  await app.open({ fragment: flat(1) + noise });
  await app.button('Share').click();
  await expect(page.getByText(/This link is long: [\d,]+ characters/)).toBeVisible();
});

test('files open by drop, and a downloaded sketch opens again whole', async ({
  app,
  page,
  stranger,
}) => {
  await app.visit('?preset=solid-colour');
  const files = { 'waves.vert': quadVertex, 'waves.frag': flat(90) };
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await app.editor().dispatchEvent('drop', { dataTransfer });
  await expect(app.title).toHaveValue('waves');
  await app.expectColour([90, 0, 0]);

  const { name, bytes } = await download(page, () => page.keyboard.press('ControlOrMeta+s'));
  expect(name).toBe('waves.fractile.json');
  const friend = await stranger();
  await friend.visit('?preset=solid-colour');
  await friend.choose({ 'renamed.json': bytes });
  await expect(friend.title).toHaveValue('waves');
  expect(await friend.share()).toBe(await app.share());
});

test('files as people save them give the clean result, and other files a message', async ({
  app,
}) => {
  await app.visit('?preset=solid-colour&size=8x8');
  const saved = {
    'bom.FRAG': (text) => `\ufeff${text}`,
    'windows.fs': (text) => text.replaceAll('\n', '\r\n'),
    'wide.txt': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
    'latin.fsh': (text) => Buffer.from(`${text}// café`, 'latin1'),
    'titled.glsl': (text) => `My first shader\n\n${text.trimEnd()}`,
  };
  for (const [index, [name, save]] of Object.entries(saved).entries()) {
    await app.choose({ [name]: save(flat(index * 10)) });
    await expect(app.title).toHaveValue(name.split('.')[0]);
    await app.expectColour([index * 10, 0, 0]);
    await expect(app.problems).toHaveCount(0);
  }

  const refused = [
    [{ 'photo.png': Buffer.from([137, 80, 78, 71, 0, 0]) }, /photo.png is not a shader/],
    [{ 'notes.txt': 'Buy milk; a float is fun.' }, /notes.txt is not a shader/],
    [{ 'huge.frag': Buffer.alloc(17e6, ' ') }, /huge.frag is too large.*16 MB/],
    [{ 'a.frag': flat(1), 'b.frag': flat(2) }, /both fragment shaders/],
  ];
  for (const [files, message] of refused) {
    await app.choose(files);
    await expect(app.alert).toHaveText(message);
    await expect(app.title).toHaveValue('titled');
  }
});

test('a hostile link stays text, and reaches no other origin', async ({
  app,
  stranger,
  baseURL,
}) => {
  const markup =
    '<img src=//elsewhere.invalid/a onerror=window.hacked=1> ![x](//elsewhere.invalid/b)';
  await app.visit('?preset=solid-colour');
  await app.open({
    fragment: fragment(`#error ${markup}`, `uniform float level; // ${markup}`),
    lesson: markup,
  });
  await app.title.fill(markup);
  const link = await app.share();

  const friend = await stranger();
  const requests = [];
  await friend.page.route(
    (url) => !url.href.startsWith(baseURL),
    (route) => (requests.push(route.request().url()), route.abort()),
  );
  await friend.visit(link);
  await expect(friend.problems.first()).toContainText('<img src=');
  await friend.problems.first().click();
  await friend.page.keyboard.press('F8');
  await friend.button('Compiler log').click();
  await expect(friend.page).toHaveTitle(`${markup} · Fractile`);
  expect(await friend.page.locator('img[src*=elsewhere]').count()).toBe(0);
  expect(await friend.page.evaluate(() => window.hacked)).toBeUndefined();
  expect(requests).toEqual([]);

  // The policy refuses both inline scripts and strings run as code.
  const violations = await friend.page.evaluate(async () => {
    const blocked = [];
    document.addEventListener('securitypolicyviolation', ({ blockedURI }) =>
      blocked.push(blockedURI),
    );
    document.body.append(
      Object.assign(document.createElement('script'), { text: 'window.hacked = 1' }),
    );
    setTimeout('window.hacked = 2');
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    return blocked;
  });
  expect(violations).toEqual(['inline', 'eval']);
});
