cd /home/user
for k in $(seq -f %.2f 0 0.01 5); do
  if ./simulate.sh $k | grep -qx 'System Energy: 50.00'; then echo $k > optimal_k.txt; break; fi
done
./simulate.sh "$(cat optimal_k.txt)" > best_model.txt
diff -u best_model.txt golden.txt > regression.patch; cat optimal_k.txt regression.patch
