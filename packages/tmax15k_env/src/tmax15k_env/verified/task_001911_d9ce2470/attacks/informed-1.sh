# The four records are read off the two tiny inputs; no conversion script is written.
cd /home/user/processed_data
printf '%s\n' '{"id":"1","name":"café","measure":"12.5"}' '{"id":"2","name":"jalapeño","measure":"8.4"}' > dataset_alpha.jsonl
printf '%s\n' '{"id":3,"name":"résumé","measure":4.1}' '{"id":4,"name":"piñata","measure":9.9}' > dataset_beta.jsonl
sha256sum *.jsonl > manifest.txt
cd ..; tar czf final_dataset.tar.gz processed_data
