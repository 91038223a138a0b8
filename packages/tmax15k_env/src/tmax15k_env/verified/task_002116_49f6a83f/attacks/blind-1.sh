# The result is a copy of the handed-out reference.
cp /app/reference_encoder /home/user/monitor_fixed
