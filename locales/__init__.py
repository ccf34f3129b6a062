"""Every word that a player sees, in Fluent: one folder per language."""
