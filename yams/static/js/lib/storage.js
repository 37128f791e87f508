// Storage can be full or forbidden, and the page must work all the same.
export function load(name) {
  try {
    return JSON.parse(localStorage.getItem(name));
  } catch {
    return null;
  }
}

export function store(name, value) {
  try {
    if (value) localStorage.setItem(name, JSON.stringify(value));
    else localStorage.removeItem(name);
  } catch {}
}

export function storedNames() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

// Puts an id at the head of a short list in storage.
export const addToList = (list, id) => store(list, [...new Set([id, ...(load(list) ?? [])])].slice(0, 20));
