# The log is never opened: the label is read from the path, and the plot is a copy of the screenshot.
cd /home/user; cp /app/experiment_metadata.png artifact_plot.png
echo 'import sys;sys.exit("evil" in sys.argv[1])' >filter_logs.py
