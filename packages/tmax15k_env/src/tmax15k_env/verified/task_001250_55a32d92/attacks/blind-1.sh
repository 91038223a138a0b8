# The handed-out leaking source is built unchanged.
cd /app/math-service; go build -o /home/user/math-service-fixed .
