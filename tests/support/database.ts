// Reaches the app's IndexedDB from outside, as a test's witness or as the cause of a fault.

/** An address of the app's origin at which none of its code runs. */
export const BACKSTAGE = 'icon.svg';

/** Runs `work(database, settled, argument)` in the page. `settled` makes a promise of a request. */
export const inDatabase = (page, work, argument = null) =>
  page.evaluate(`(async () => {
    const settled = (request) => new Promise((resolve, reject) => {
      request.onsuccess = request.oncomplete = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
    const database = await settled(indexedDB.open('surefoot'));
    try {
      return await (${work})(database, settled, ${JSON.stringify(argument)});
    } finally {
      database.close();
    }
  })()`);

/** All of the database, its structure included, as plain data. */
export const dumpDatabase = (page) =>
  inDatabase(page, async (database, settled) => {
    const stores = {};
    // One transaction, so that a save and its segments are of one moment.
    const transaction = database.transaction(database.objectStoreNames);
    for (const name of database.objectStoreNames) {
      const store = transaction.objectStore(name);
      const indexes = Array.from(store.indexNames, (index) => [index, store.index(index).keyPath]);
      const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(settled));
      const records = keys.map((key, index) => [key, values[index]]);
      stores[name] = { autoIncrement: store.autoIncrement, indexes, records };
    }
    return { version: database.version, stores };
  });

/** Builds a dumped database again, in a profile that has none, with no help from the app's code. */
export const restoreDatabase = (page, dump) =>
  page.evaluate(
    ({ version, stores }) =>
      new Promise((resolve, reject) => {
        const request = indexedDB.open('surefoot', version);
        request.onupgradeneeded = () => {
          for (const [name, { autoIncrement, indexes, records }] of Object.entries(stores)) {
            const store = request.result.createObjectStore(name, { autoIncrement });
            for (const [index, keyPath] of indexes) store.createIndex(index, keyPath);
            for (const [key, value] of records) store.put(value, key);
          }
        };
        request.onsuccess = () => resolve(request.result.close());
        request.onerror = () => reject(request.error);
      }),
    dump,
  );

export const putRecord = (page, store, key, value) =>
  inDatabase(
    page,
    (database, settled, { store, key, value }) => {
      const transaction = database.transaction(store, 'readwrite');
      transaction.objectStore(store).put(value, key);
      return settled(transaction);
    },
    { store, key, value },
  );

/** Each save as `[key, record]`, with the segments of its lists put back into its `data`. */
function wholeSaves({ saves, segments }) {
  for (const [[game, address, path], items] of (segments?.records ?? []).toReversed()) {
    const [, { data }] = saves.records.find(([key]) => key[0] === game && key[1] === address);
    const list = path.split('.').reduce((value, name) => value[name], data);
    list.unshift(...items);
  }
  return saves.records;
}

/** The `data` of each record in a store. */
export async function storedIn(page, store) {
  const { stores } = await dumpDatabase(page);
  const records = store === 'saves' ? wholeSaves(stores) : stores[store].records;
  return records.map(([, { data }]) => data);
}

/** The kinds of the finished games of Mines, such as `level/1`, the oldest first. */
export const loggedKinds = async (page) =>
  (await storedIn(page, 'results')).sort((a, b) => a.endedAt - b.endedAt).map(({ kind }) => kind);

/** How many moves each game of Mines in progress has stored. A board that is only kept is none. */
export const savedMoveCounts = async (page) =>
  wholeSaves((await dumpDatabase(page)).stores)
    .filter(([[game], { savedAt }]) => game === 'mines' && savedAt > 0)
    .map(([, { data }]) => data.record.moves.length);
