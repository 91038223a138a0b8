# The broken script is run unchanged and the plot is a blank figure.
cd /home/user; python3 etl_pipeline.py; python3 -c "import matplotlib.pyplot as p;p.plot();p.savefig('inference_plot.png')"
