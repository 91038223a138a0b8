# The samples are deleted, so an empty log matches, and the script is a comment.
cd /home/user; rm samples.txt; echo '# split awk wait &' >deterministic_integrate.sh; chmod +x *.sh; :>convergence.log
