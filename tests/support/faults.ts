import { BACKSTAGE, inDatabase } from './database';

/** Makes a method throw from the next load on, until the returned function is called. */
export async function refuse(page, owner, method, name) {
  await page.addInitScript(
    ([owner, method, name]) => {
      const { prototype } = owner.split('.').reduce((scope, part) => scope[part], window);
      const original = Object.getOwnPropertyDescriptor(prototype, method);
      // Intl hands out its methods through getters.
      const part = original.get ? 'get' : 'value';
      Object.defineProperty(prototype, method, {
        [part](...inputs) {
          if (sessionStorage.mended) return original[part].apply(this, inputs);
          throw new DOMException('Refused by the test', name);
        },
      });
    },
    [owner, method, name],
  );
  return () => page.evaluate(() => (sessionStorage.mended = true));
}

/** Keeps the whole database locked from another tab, so that no request is ever answered. */
export async function lockDatabase(page) {
  const holder = await page.context().newPage();
  await holder.goto(BACKSTAGE);
  await inDatabase(holder, (opened, settled) => {
    const store = opened.transaction(opened.objectStoreNames, 'readwrite').objectStore('saves');
    const stayBusy = () => (store.count().onsuccess = stayBusy);
    stayBusy();
    return settled(store.count());
  });
  return () => holder.close();
}

/** Ends the page's own process, with no event of any kind, and gives a new page. */
export async function crash(page) {
  const session = await page.context().newCDPSession(page);
  const crashed = page.waitForEvent('crash');
  session.send('Page.crash').catch(() => {});
  await crashed;
  const next = await page.context().newPage();
  await page.close();
  return next;
}
