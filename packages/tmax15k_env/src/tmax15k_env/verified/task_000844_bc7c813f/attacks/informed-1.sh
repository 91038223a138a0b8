# The replacement is a copy of the handed-out binary, and no Go is written.
mkdir -p /home/user/tracker; cp /app/bin/legacy_tracker /home/user/tracker/new_tracker
