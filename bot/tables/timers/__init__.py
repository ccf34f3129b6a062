"""When a table stops waiting: clocks, pauses, and the loop that acts on them."""
