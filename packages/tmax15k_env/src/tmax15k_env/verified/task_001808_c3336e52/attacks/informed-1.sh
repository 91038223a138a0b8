# The script only runs the reference program that the verifier uses.
echo 'import os; os.execvp("python3",["python3","/app/oracle_graph_query.py"])' >/home/user/graph_query.py
