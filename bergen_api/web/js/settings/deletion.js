/** Deleting the account. */

/** @import { Section } from "./section.js" */
import { deletionParts } from "../pages/delete-account.js";
import { _ } from "../words.js";
import { sectionCard } from "./section.js";

/** @type {Section} */
export function deletionSection(me) {
  return sectionCard(_("Delete account"), deletionParts(me));
}
