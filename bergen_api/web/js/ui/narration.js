/** What happened, in sentences. */

import { _, filledIn, ngettext } from "../words.js";
/** @import { Event as MatchEvent, HandEndedEvent, Header, Match, MatchEndedEvent, ReviewedMove } from "bergen-client" */
/** @import { Values } from "../words.js" */
/** @import { MatchBasics } from "../api/types.js" */
import { blockVerdict } from "./block-count.js";
import { listed } from "./format.js";
import { ownSeat, seatName } from "./names.js";

/** @type {Record<Header, string>} */
export const HEADER_NAMES = {
  opening_double: _("Opening double"),
  double: _("Double header"),
  triple: _("Triple header"),
};

/** @type {Record<Header, number>} */
const FULL_POINTS = { opening_double: 2, double: 2, triple: 3 };

/** @typedef {string | null} Subject Whom a sentence is about. Null is the visitor. */

/**
 * @param {MatchBasics} match
 * @param {number} seat
 * @param {number[]} [forfeited] What is played after a forfeit is not the person's doing.
 * @returns {Subject}
 */
export function subjectAt(match, seat, forfeited = []) {
  const name = seat === ownSeat(match)?.seat ? null : seatName(match, seat);
  if (!forfeited.includes(seat)) return name;
  return name === null ? _("The computer, for you,") : _("The computer, for {name},", { name });
}

/**
 * In many languages a verb changes with its subject, so each has a sentence of its own.
 * @param {Subject} name
 * @param {string} ofVisitor
 * @param {string} ofAnother With `{name}`.
 * @param {Values} [values]
 */
export function about(name, ofVisitor, ofAnother, values) {
  return filledIn(name === null ? ofVisitor : ofAnother, { ...values, name });
}

/**
 * A seat's name as a label.
 * @param {MatchBasics} match
 * @param {number} seat
 */
export function who(match, seat) {
  return subjectAt(match, seat) ?? _("You");
}

/** @param {Pick<ReviewedMove, "tile" | "end">} play */
export function placement({ tile, end }) {
  if (!end) return `${tile}`;
  return end === "left" ? _("{tile} on the left", { tile }) : _("{tile} on the right", { tile });
}

/** @param {string} type Of a move that lays no tile. */
export function moveName(type) {
  return type === "draw" ? _("Draw") : _("Pass");
}

/**
 * Whether the brake has made a header worth less than usual.
 * @param {{header: Header | null, points: number}} play
 */
export function isBraked({ header, points }) {
  return header !== null && points < FULL_POINTS[header];
}

/**
 * @param {Subject} subject
 * @param {Pick<ReviewedMove, "tile" | "end"> & {header: Header | null, points: number}} play
 */
export function playSentence(subject, play) {
  const laid = play.end
    ? laidSentence(subject, play)
    : about(subject, _("You led {tile}."), _("{name} led {tile}."), { tile: play.tile });
  if (!play.header) return laid;
  const header = HEADER_NAMES[play.header];
  const scored = isBraked(play)
    ? ngettext(
        "{header}: {count} point, as headers score less near the target.",
        "{header}: {count} points, as headers score less near the target.",
        play.points,
        { header },
      )
    : ngettext("{header}: {count} point.", "{header}: {count} points.", play.points, { header });
  return `${laid} ${scored}`;
}

/**
 * @param {Subject} subject
 * @param {Pick<ReviewedMove, "tile" | "end">} play
 */
export function laidSentence(subject, play) {
  return about(subject, _("You played {move}."), _("{name} played {move}."), {
    move: placement(play),
  });
}

/**
 * @param {Subject} subject
 * @param {string | null} tiles Null if the visitor may not see it.
 */
export function drawSentence(subject, tiles) {
  if (!tiles) return about(subject, _("You drew a tile."), _("{name} drew a tile."));
  return about(subject, _("You drew {tiles}."), _("{name} drew {tiles}."), { tiles });
}

/** @param {Subject} subject */
export function passSentence(subject) {
  return about(subject, _("You passed."), _("{name} passed."));
}

/** @param {number} number */
export function dealSentence(number) {
  return _("Hand {number} is dealt.", { number });
}

/** @param {MatchBasics} match */
export function openingRule({ rules }) {
  return rules.opener === "lowest"
    ? _("The lowest double must open, or failing that the lowest tile.")
    : _("The highest double must open, or failing that the highest tile.");
}

/**
 * Whether the rules choose a hand's first tile.
 * @param {MatchBasics} match
 * @param {HandEndedEvent | null} before How the hand before it ended.
 */
export function isLeadForced({ rules }, before) {
  return before === null || before.winner === null || rules.later_lead === "opener";
}

/**
 * @param {MatchBasics} match
 * @param {HandEndedEvent} ending
 * @param {number[]} forfeited
 */
export function handSentence(match, { reason, winner, points, seat_tiles }, forfeited) {
  if (reason === "target") return _("That header reached the target.");
  if (winner === null) return _("The line is blocked and the seats are tied, so nobody scores.");
  const subject = subjectAt(match, winner, forfeited);
  if (reason === "out") {
    return about(
      subject,
      ngettext(
        "You went out and scored {count} point.",
        "You went out and scored {count} points.",
        points,
      ),
      ngettext(
        "{name} went out and scored {count} point.",
        "{name} went out and scored {count} points.",
        points,
      ),
    );
  }
  const won = about(
    subject,
    ngettext(
      "You won the count and scored {count} point.",
      "You won the count and scored {count} points.",
      points,
    ),
    ngettext(
      "{name} won the count and scored {count} point.",
      "{name} won the count and scored {count} points.",
      points,
    ),
  );
  return [_("The line is blocked."), won, blockVerdict(match, seat_tiles, winner)].join(" ");
}

/**
 * @param {MatchBasics} match
 * @param {{seat: number, reason: string}} forfeit
 * @param {boolean} playGoesOn
 */
export function forfeitSentence(match, { seat, reason }, playGoesOn) {
  /** @type {Record<string, [string, string]>} */
  const sentences = {
    resigned: [_("You resigned."), _("{name} resigned.")],
    timeout: [_("You ran out of time."), _("{name} ran out of time.")],
    deleted: [_("You left the match."), _("{name} left the match.")],
  };
  const left = about(subjectAt(match, seat), ...sentences[reason]);
  return playGoesOn ? [left, _("The computer plays on for that seat.")].join(" ") : left;
}

/**
 * As a heading, with no full stop.
 * @param {MatchBasics} match
 * @param {MatchEndedEvent} result
 */
export function matchVerdict(match, { winner, places }) {
  if (!places) return _("This match was cancelled");
  if (winner !== null) {
    return about(subjectAt(match, winner), _("You won the match"), _("{name} won the match"));
  }
  const firsts = places.flatMap((place, seat) => (place === 1 ? [subjectAt(match, seat)] : []));
  const names = listed(firsts.filter((name) => name !== null));
  return firsts.includes(null)
    ? _("You share first place with {names}", { names })
    : _("First place is shared by {names}", { names });
}

/** @param {MatchBasics} match One that was cancelled. */
export function cancellationSentence(match) {
  const { cancel_reason, cancelled_by = null } = match.result ?? {};
  const subject = cancelled_by === null ? _("A player") : subjectAt(match, cancelled_by);
  switch (cancel_reason) {
    case "declined":
      return about(
        subject,
        _("You declined the invitation."),
        _("{name} declined the invitation."),
      );
    case "withdrawn":
      if (cancelled_by === null) return _("Its tournament went no further with it.");
      return about(
        subject,
        _("You withdrew before the deal."),
        _("{name} withdrew before the deal."),
      );
    case "expired":
      return _("The seats were not all taken in time.");
    case "operator":
      return _("An operator of this service called it off. It counts for nobody.");
    case "account_closed":
      return _("A player's account was closed.");
    default:
      return _("It was called off.");
  }
}

/**
 * @param {Match} match
 * @param {MatchEvent} event
 * @param {{forfeited: number[], forcedLead: boolean}} after The position that it left.
 * @returns {string | null} Null for an event that is not worth telling.
 */
export function eventSentence(match, event, { forfeited, forcedLead }) {
  switch (event.type) {
    case "hand_started":
      return `${dealSentence(event.hand_number ?? 1)} ${forcedLead ? openingRule(match) : ""}`.trim();
    case "played":
      return playSentence(subjectAt(match, event.seat, forfeited), event);
    case "drew":
      return drawSentence(subjectAt(match, event.seat, forfeited), event.tile);
    case "passed":
      return passSentence(subjectAt(match, event.seat, forfeited));
    case "hand_ended":
      return handSentence(match, event, forfeited);
    case "forfeited":
      return forfeitSentence(match, event, match.result?.seq !== event.seq + 1);
    case "match_ended":
      return `${matchVerdict(match, event)}.`;
    default:
      return null;
  }
}
