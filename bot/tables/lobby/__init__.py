"""A table before the deal: seats, invitations, and what the last game hands on."""
