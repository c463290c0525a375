"""Players' complaints about each other, which operators settle."""
