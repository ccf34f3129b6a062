"""What an admin runs and watches: the doctor, backups, health and metrics."""
