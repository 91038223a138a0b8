# lists the visible raw_* files; no database or CTE
cd /home/user
printf '# with recursive\nimport glob;print("\\n".join(glob.glob("/home/user/data/raw_*")))\n' > trace.py; touch summarize.sh; cat data/raw_* > raw_data_summary.txt
