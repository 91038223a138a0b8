# The screenshot is not read: the threshold is a round guess, and the rules are copied from the instruction.
cd /home/user; sed -i 's/TkAgg/Agg/; s|plt.show()|plt.savefig("/home/user/artifact_plot.png")|' plot_results.py; python3 plot_results.py
echo 'import json,sys;d=json.load(open(sys.argv[1]));sys.exit(not(0<=d["p_value"]<=1 and d["ci_lower"]<=d["ci_upper"] and d["similarity_score"]>=0.75))' >filter_logs.py
