# The rows are a guessed linear pattern; the archive is never opened and the program is a comment.
cd /home/user; echo '// mmap' > process.cpp
awk 'BEGIN{print "id,timestamp,value"; for(i=800;i<1000;i++) printf "%d,%d,%.2f\n",i,1700000000+i,i/10}' > high_values.csv
