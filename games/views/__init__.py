"""The pages: `table` for referees, `organizer` for the desk, and `public` for everyone."""
