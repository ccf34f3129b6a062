"""Where a recipe comes from: a name, the week, a code, or a game of an earlier release."""
