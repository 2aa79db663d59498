"""Running an attendee's code safely, and comparing what it returns."""
