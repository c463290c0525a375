"""What a link shows before it is opened: a picture of the match, and a page that describes it."""
