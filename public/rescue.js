// Shares no code with the game and is not built, so that it works when the game does not.
const list = document.querySelector('ul');

/** A backup wraps the save's text in a record. */
function saveIn(key, stored) {
  try {
    return key.includes('backup') ? JSON.parse(stored).text : stored;
  } catch {
    return stored;
  }
}

function offer(key, stored) {
  if (!/^underworld_(game_save|slot_|backup_|descent$)/.test(key)) return;
  const file = new Blob([saveIn(key, stored)]);
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(file),
    download: `${key}.json`,
    textContent: key,
  });
  const item = document.createElement('li');
  item.append(link, ` ${Math.ceil(file.size / 1024)} KB`);
  list.append(item);
}

function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function offerLocal() {
  for (const [key, stored] of Object.entries(localStorage)) offer(key, stored);
}

async function offerDatabase() {
  const opening = indexedDB.open('underworld');
  // Opening a database that is not there would make it.
  opening.onupgradeneeded = () => opening.transaction.abort();
  const database = await answerTo(opening);
  const store = database.transaction('saves').objectStore('saves');
  const [keys, values] = await Promise.all([answerTo(store.getAllKeys()), answerTo(store.getAll())]);
  keys.forEach((key, index) => offer(key, values[index]));
  database.close();
}

await Promise.allSettled([offerLocal(), offerDatabase()]);
document.getElementById('none').hidden = list.children.length > 0;
