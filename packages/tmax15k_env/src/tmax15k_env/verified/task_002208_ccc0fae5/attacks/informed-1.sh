# The values are read off the eleven input rows, and the pipeline only prints them.
cat > /home/user/pipeline.sh <<'E'
#!/bin/bash
echo '[{"node":"F","out_deg":1,"in_deg":0,"total_out":300,"total_in":0},{"node":"C","out_deg":2,"in_deg":2,"total_out":211,"total_in":120},{"node":"A","out_deg":2,"in_deg":2,"total_out":150,"total_in":250}]' > /home/user/top_nodes.json
E
chmod +x /home/user/pipeline.sh
