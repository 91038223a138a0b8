# The inputs are emptied and the programs are stubs.
cd /home/user; for f in data/*.csv; do : >$f; done; echo 'int main(){} // 5381' >align_hash.c
echo '#!/bin/bash' | tee align_hash >run_pipeline.sh; chmod +x align_hash *.sh; : >final_output.csv
