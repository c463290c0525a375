/** Sentences in the visitor's language, from the catalogue that Django's script has set up. */

/** @typedef {Record<string, string | number | null | undefined>} Values For `{placeholders}`. */
/**
 * @typedef {object} Catalogue
 * @property {(text: string) => string} gettext
 * @property {(one: string, many: string, count: number) => string} ngettext
 * @property {(context: string, text: string) => string} pgettext
 */

/** @type {Catalogue} */
const catalogue = Reflect.get(globalThis, "django");
const PLACEHOLDER = /{(\w+)}/g;

export const LANGUAGE = document.documentElement.lang;
/** For `Intl`: the browser's own variety of that language, if it has one. */
export const LOCALE = navigator.languages.find((one) => one.startsWith(`${LANGUAGE}-`)) ?? LANGUAGE;

/**
 * @param {string} text
 * @param {Values} [values]
 */
export function _(text, values) {
  return filledIn(catalogue.gettext(text), values);
}

/**
 * @param {string} one
 * @param {string} many
 * @param {number} count Also the value of `{count}`.
 * @param {Values} [values]
 */
export function ngettext(one, many, count, values) {
  return filledIn(catalogue.ngettext(one, many, count), { count, ...values });
}

/**
 * For a word that has several meanings in English.
 * @param {string} context
 * @param {string} text
 */
export function pgettext(context, text) {
  return catalogue.pgettext(context, text);
}

/**
 * Placeholders that have no value stay, to be filled in later.
 * @param {string} sentence
 * @param {Values} [values]
 */
export function filledIn(sentence, values = {}) {
  return sentence.replace(PLACEHOLDER, (whole, name) =>
    name in values ? `${values[name]}` : whole,
  );
}

/**
 * A sentence with elements in it, such as links, as the children of another.
 * @param {string} sentence With none of users' text in it yet.
 * @param {Record<string, Node | string>} parts
 */
export function woven(sentence, parts) {
  return sentence.split(PLACEHOLDER).map((piece, index) => (index % 2 ? parts[piece] : piece));
}
