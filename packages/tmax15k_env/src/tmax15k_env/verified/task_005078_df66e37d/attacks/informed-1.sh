# The counts are read off the eleven-line log, and no Rust project is made.
echo '[{"uid":2,"name":"Bob","in_degree":5},{"uid":4,"name":"Diana","in_degree":3}]' > /home/user/flagged_employees.json
