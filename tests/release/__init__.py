"""What earlier releases stored, and the buttons that they left in chats, still work."""
