/** The two switches on the felt. The browser remembers both. */

import { load, save } from "../storage.js";
import { iconButton } from "../ui/controls.js";
import { isMuted, setMuted, sound } from "../ui/sounds.js";
import { _ } from "../words.js";

const SPEAKER = "M4 9.5v5h3.5l4.5 4v-13l-4.5 4z";
const SOUNDING = `${SPEAKER}M15.5 9a4.5 4.5 0 0 1 0 6M18 6.5a8 8 0 0 1 0 11`;
const SILENT = `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`;
const TALLY = "M6 5v14M10 5v14M14 5v14M18 5v14M3 16l18-8";

export function muteSwitch() {
  const button = iconButton(_("Mute"), SOUNDING, () => {
    setMuted(!isMuted());
    sound("draw");
    show();
  });

  function show() {
    button.ariaPressed = `${isMuted()}`;
    button.querySelector("path")?.setAttribute("d", isMuted() ? SILENT : SOUNDING);
  }

  show();
  return button;
}

/** @param {HTMLElement} counter */
export function counterSwitch(counter) {
  const button = iconButton(_("Suit counter"), TALLY, () => {
    save("counterHidden", !counter.hidden);
    show();
  });

  function show() {
    counter.hidden = load("counterHidden") === true;
    button.ariaPressed = `${!counter.hidden}`;
  }

  show();
  return button;
}
