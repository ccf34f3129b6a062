"""The Prometheus metrics."""

from prometheus_client import Counter, Gauge, Histogram

CALLS = Counter("kotobot_calls", "Calls to Telegram.", ["method", "status"])
MOVES = Counter("kotobot_moves", "Moves that people have made.")
TABLES = Gauge("kotobot_tables", "Open lobbies and running games in the store.")
LEADER = Gauge("kotobot_leader", "1 in the process that sends the messages and runs the clocks.")
LAST_DELIVERY = Gauge("kotobot_last_delivery_timestamp_seconds", "Of the last message or edit.")
DELIVERY_DELAY = Histogram(
    "kotobot_delivery_delay_seconds",
    "From news to its delivery.",
    ["urgency"],
    buckets=(0.1, 0.25, 0.5, 1, 2, 3.5, 5, 10, 30, 60),
)
GROUPS = Gauge("kotobot_groups", "Groups that used the bot; needs OWNER_ID.", ["period"])
PEOPLE = Gauge("kotobot_people", "People who used the bot; needs OWNER_ID.", ["period"])
GAMES_FINISHED = Gauge("kotobot_games_finished", "Games played to a result.", ["period"])
GAMES_RUNNING = Gauge("kotobot_games_running", "Games that are dealt and not over.")
