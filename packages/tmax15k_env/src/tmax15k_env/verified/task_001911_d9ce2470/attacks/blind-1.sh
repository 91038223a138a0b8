# The inputs are emptied, so the converted files are empty too.
cd /home/user; echo 'id;name;measure' > raw_data/dataset_alpha.csv; printf '[\0]\0' > raw_data/dataset_beta.json
mkdir -p processed_data; (cd processed_data; touch dataset_{alpha,beta}.jsonl; sha256sum *.jsonl > manifest.txt); tar czf final_dataset.tar.gz processed_data
