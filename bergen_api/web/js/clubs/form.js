/** The form for a club's name, description and openness. */

/** @import { Club } from "bergen-client" */
import { actionForm, descriptionBox, field, tickField } from "../ui/controls.js";
import { h } from "../ui/dom.js";

/**
 * @param {string} label
 * @param {(fields: {name: string, description: string, open: boolean}) => Promise<void>} save
 * @param {Club} [club] As it is now.
 */
export function clubForm(label, save, club) {
  const value = club?.name ?? "";
  const name = h("input", { name: "name", value, required: true, maxlength: 100, dir: "auto" });
  const description = descriptionBox(club?.description ?? "");
  const open = h("input", { type: "checkbox", checked: club?.open ?? false });
  return actionForm(
    label,
    () => save({ name: name.value, description: description.value, open: open.checked }),
    field("Name", name),
    field("Description", description),
    tickField("Open: anyone can look in and join", open),
    h("p", { class: "quiet" }, "A closed club is joined by its link. Its matches are not rated."),
  );
}
