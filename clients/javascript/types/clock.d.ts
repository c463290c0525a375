/** The time by the service's clock, which is the one that deadlines are set by. */
export class Clock {
    /**
     * A reading may be rounded down, and takes time to arrive. So each gives the earliest that the
     * time can be, and the best is the latest of them.
     * @param {string | null} time
     */
    note(time: string | null): void;
    /** In milliseconds since 1970. */
    now(): number;
    /**
     * Whole seconds, and never fewer than none.
     * @param {string} deadline
     */
    secondsUntil(deadline: string): number;
    #private;
}
