"""Messages in a group that only one member sees: hands, and pages such as the rules."""
