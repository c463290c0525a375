"""The players whom someone follows. Only they can see that list."""
