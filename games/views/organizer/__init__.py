"""The organizer's pages, from the sign-up sheet to the podium."""
