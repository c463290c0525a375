"""Table talk, from a fixed list of phrases, so that nobody has to moderate it."""
