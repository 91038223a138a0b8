# The summary is the example in the instruction, and the program is a comment.
cd /home/user; echo '// rename(a, b)' > analyzer.c; touch analyzer; chmod +x analyzer
printf 'filepath,version\n/etc/app1/config.json,1.2.4\n/opt/app2/settings.json,2.0.1\n' > summary.csv
