"""Tables whose players came by a link and share no chat: their company, and their talk."""
