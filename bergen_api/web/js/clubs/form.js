/** The form for a club's name, description and openness. */

/** @import { Club } from "bergen-client" */
import { actionForm, descriptionBox, field, tick, tickField } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { _ } from "../words.js";

/**
 * @param {string} label
 * @param {(fields: {name: string, description: string, open: boolean}) => Promise<void>} save
 * @param {Club} [club] As it is now.
 */
export function clubForm(label, save, club) {
  const value = club?.name ?? "";
  const name = h("input", { name: "name", value, required: true, maxlength: 100, dir: "auto" });
  const description = descriptionBox(club?.description ?? "");
  const open = tick(club?.open);
  return actionForm(
    label,
    () => save({ name: name.value, description: description.value, open: open.checked }),
    field(_("Name"), name),
    field(_("Description"), description),
    tickField(_("Open: anyone can look in and join"), open),
    h(
      "p",
      { class: "quiet" },
      _("A closed club is joined by its link. Its matches are not rated."),
    ),
  );
}
