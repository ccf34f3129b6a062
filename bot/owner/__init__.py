"""What the people named in OWNER_ID see and decide."""
