"""What players see. Pure: a view goes in; text, buttons and a picture come out."""
