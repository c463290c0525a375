/**
 * Takes a browser from a short link's page to the web table. A redirect would take a chat's
 * crawler along too, away from the tags that it came for.
 */

location.replace(/** @type {HTMLAnchorElement} */ (document.getElementById("onward")).href);
