/** JSON kept in the browser. Where storage is refused or full, values last as long as the page. */

/** @type {Map<string, unknown>} */
const unsaved = new Map();
/** An embed is part of another site's page, so it must not come by the visitor's token. */
const isEmbed = location.pathname.startsWith("/embed/");
const storage = () => (isEmbed ? null : localStorage);

/**
 * @param {string} key
 * @returns {any} The value, or null.
 */
export function load(key) {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return JSON.parse(storage()?.getItem(`bergen.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function save(key, value) {
  try {
    storage()?.setItem(`bergen.${key}`, JSON.stringify(value));
  } catch {
    unsaved.set(key, value);
  }
}
