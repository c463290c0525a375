/** Deleting the account. */

/** @import { Section } from "./section.js" */
import { deletionParts } from "../pages/delete-account.js";
import { sectionCard } from "./section.js";

/** @type {Section} */
export function deletionSection(me) {
  return sectionCard("Delete account", deletionParts(me));
}
