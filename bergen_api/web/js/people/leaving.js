/** The words around deleting an account, whether or not it is banned. */

import { deadEnd } from "../router.js";
import { confirmed } from "../ui/controls.js";
import { _ } from "../words.js";

export function confirmDeletion() {
  return confirmed(
    _("Delete your account?"),
    _("Delete"),
    _("Keep it"),
    _("This cannot be undone."),
  );
}

export function deletedPage() {
  return deadEnd(
    _("Your account is deleted"),
    _("You are logged out on every device and in every app."),
  );
}
