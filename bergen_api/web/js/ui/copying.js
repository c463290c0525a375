/** Buttons that hand the visitor a link, or some other text, to paste elsewhere. */

import { _ } from "../words.js";
import { actionButton, field } from "./controls.js";
import { h } from "./dom.js";
import { notify } from "./notices.js";

/** @param {() => string} link */
export function copyLinkButton(link) {
  return copyButton(_("Copy link"), link, _("Link copied."));
}

/**
 * @param {string} label
 * @param {() => string} text
 * @param {string} done
 */
export function copyButton(label, text, done) {
  return actionButton(label, async () => {
    try {
      await navigator.clipboard.writeText(text());
      notify(done);
    } catch {
      // Browsers withhold the clipboard over plain http.
      showToCopy(label, text());
    }
  });
}

/**
 * Opens the device's own list of apps, where it has one.
 * @param {string} url
 */
export function shareButton(url) {
  // It fails when the visitor closes the list, which is no fault.
  return (
    "share" in navigator && actionButton(_("Share"), () => navigator.share({ url }).catch(() => {}))
  );
}

/**
 * @param {string} label
 * @param {string} text
 */
export function copyField(label, text) {
  const box = h("input", { readonly: true, value: text, onfocus: () => box.select() });
  return field(label, box);
}

/**
 * @param {string} heading
 * @param {string} text
 */
function showToCopy(heading, text) {
  const dialog = h(
    "dialog",
    { class: "card", "aria-label": heading, onclose: () => dialog.remove() },
    h("h2", {}, heading),
    copyField(_("This browser will not let the page copy, so copy it from here."), text),
    h("form", { method: "dialog", class: "buttons" }, h("button", {}, _("Done"))),
  );
  document.body.append(dialog);
  dialog.showModal();
}
