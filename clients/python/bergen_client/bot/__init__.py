"""`bergen-bot`, which puts a function that `bergen arena` takes online."""
