/** The choice of language, in the footer. The service reads it from a cookie. */

import { api } from "../api/client.js";
import { ruleBook } from "../api/rule-book.js";
import { currentSession } from "../api/session.js";
import { select } from "../ui/controls.js";
import { byId, fill, h } from "../ui/dom.js";
import { report } from "../ui/notices.js";
import { _ } from "../words.js";

const COOKIE = "bergen_language";
const YEAR_SECONDS = 365 * 24 * 3600;

export function showLanguageChoice() {
  const chosen = document.cookie.match(`(?:^|; )${COOKIE}=([\\w-]+)`)?.[1] ?? "";
  // Again at each visit, since Safari keeps a script's cookie for only a week.
  keep(chosen);
  const choice = select([["", _("As the browser")]], chosen);
  for (const { code, name } of ruleBook().languages) {
    choice.append(h("option", { value: code, lang: code, selected: code === chosen }, name));
  }
  choice.addEventListener("change", () =>
    choose(choice.value).catch((error) => {
      choice.value = chosen;
      report(error);
    }),
  );
  fill(byId("language"), h("label", {}, h("span", {}, _("Language")), choice));
}

/** @param {string} code Empty to follow the browser. */
async function choose(code) {
  // With no answer from the service, reloading would leave only the browser's error page.
  const once = { retryFor: 0 };
  await (currentSession()
    ? api.updateMe({ language: code || null }, once)
    : api.getRules({}, once));
  keep(code);
  location.reload();
}

/** @param {string} code */
function keep(code) {
  // biome-ignore lint/suspicious/noDocumentCookie: browsers withhold `cookieStore` over plain http
  document.cookie = `${COOKIE}=${code}; path=/; samesite=lax; max-age=${code ? YEAR_SECONDS : 0}`;
}
