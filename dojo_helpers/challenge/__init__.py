"""The open challenge of lesson 09: trying, keeping and examining an attendee's own ideas."""
