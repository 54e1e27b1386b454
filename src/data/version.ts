/**
 * Raised by every release in which the same seed and commands could end differently. Replays and daily codes
 * carry it; a test that pins the hash of one stored replay says when it is due.
 */
export const RULES_VERSION = 2;
