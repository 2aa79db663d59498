"""Programs made from an attendee's answers, which run without the dojo."""
