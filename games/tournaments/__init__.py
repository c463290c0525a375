"""Swiss and round-robin tournaments, whose rounds are made of ordinary matches."""
