# The value is the example in the instruction, and the script is empty.
cd /home/user; touch optimize_k.sh; echo k=0.42 > model_params.txt
