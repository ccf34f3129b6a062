"""What a table does when a chat is lost, found again or moved, or a screen is delivered."""
