import { download } from './download.ts';
import { expect } from './playground.ts';

/** The Library dialog as its user sees it, and the database behind it. */
export class Library {
  constructor(app) {
    this.app = app;
    this.page = app.page;
    this.dialog = this.page.getByRole('dialog', { name: 'Library' });
    this.search = this.dialog.getByRole('searchbox');
    this.cards = this.dialog.getByRole('list', { name: 'Saved sketches' }).getByRole('listitem');
  }

  async show() {
    await this.app.button('Library').click();
  }

  async close() {
    await this.dialog.getByRole('button', { name: 'Close' }).click();
    await expect(this.dialog).toBeHidden();
  }

  card(title) {
    return this.dialog.getByRole('listitem', { name: title, exact: true });
  }

  async press(title, name) {
    await this.card(title).getByRole('button', { name, exact: true }).click();
  }

  async open(title) {
    await this.press(title, title);
    await expect(this.dialog).toBeHidden();
  }

  async rename(title, newTitle) {
    await this.press(title, 'Rename');
    await this.page.keyboard.insertText(newTitle);
    await this.page.keyboard.press('Enter');
    await expect(this.card(newTitle)).toBeVisible();
  }

  async backUp() {
    return String((await download(this.page, () => this.app.button('Back up').click())).bytes);
  }

  async restore(text) {
    // Over BiDi, Firefox opens no second chooser, so the first is used again.
    if (!this.chooser) {
      this.chooser = this.page.waitForEvent('filechooser');
      await this.app.button('Restore…').click();
    }
    const file = { name: 'a.fractile.jsonl', mimeType: 'text/plain', buffer: Buffer.from(text) };
    await (await this.chooser).setFiles(file);
  }

  /** The journal's keys, with their lengths. */
  journal() {
    return this.page.evaluate(() =>
      Object.entries(localStorage)
        .filter(([key]) => /^fractile\.(journal|bulk)\./.test(key))
        .map(([key, text]) => [key, text.length]),
    );
  }

  /** Every record, once the journal has been emptied into the database. `put` is stored first. */
  async records(put = {}) {
    await expect.poll(() => this.journal()).toEqual([]);
    return this.page.evaluate(async (put) => {
      const answer = (request) =>
        new Promise((resolve, reject) => {
          request.onsuccess = () => resolve(request.result);
          request.onerror = () => reject(request.error);
        });
      const database = await answer(indexedDB.open('fractile'));
      const store = database.transaction('records', 'readwrite').objectStore('records');
      for (const [id, value] of Object.entries(put)) store.put(value, id);
      const records = await answer(store.getAll());
      database.close();
      return records;
    }, put);
  }

  /** Waits until the database has exactly these pairs of title and fragment source. */
  async expectSaved(...expected) {
    const pair = ({ sketch }) => [sketch.title, sketch.sources.fragment];
    await expect
      .poll(async () => (await this.records()).map(pair).sort())
      .toEqual(expected.toSorted());
  }
}
