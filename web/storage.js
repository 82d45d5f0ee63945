// Slots in localStorage. It is shared by the whole host, so each key names the site's folder.
const PREFIX = `salagiochi:${new URL("./", location).pathname}:`;

function withStorage(use) {
  try {
    return use(localStorage);
  } catch (error) {
    // The program puts these keys into the player's language.
    throw new Error(error.name === "QuotaExceededError" ? "system.full" : "system.blocked", { cause: error });
  }
}

export const read = (name) => withStorage((storage) => storage.getItem(PREFIX + name));

let askedToKeep = false;

export function write(name, bytes) {
  withStorage((storage) => storage.setItem(PREFIX + name, new TextDecoder().decode(bytes)));
  // A browser short of room clears sites that have not asked. It may put this to the player, so it waits for a game's end.
  if (name.endsWith("-history") && !askedToKeep) {
    askedToKeep = true;
    navigator.storage?.persist?.().catch(() => {});
  }
}

export function setAside(name) {
  return withStorage((storage) => {
    let number = 1;
    while (storage.getItem(`${PREFIX}${name}.kept-${number}`) !== null) number++;
    const kept = `${name}.kept-${number}`;
    storage.setItem(PREFIX + kept, storage.getItem(PREFIX + name));
    storage.removeItem(PREFIX + name);
    return kept;
  });
}
