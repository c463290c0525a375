"""Creating, joining and pairing matches, their listings, and the inbox."""
