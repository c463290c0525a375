/** @import { ListedMatch } from "bergen-client" */

/** @typedef {Omit<ListedMatch, "your_seat">} MatchBasics What a match and a listed match share. */

export {};
