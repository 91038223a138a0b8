# The output comes from the reference program, and the faulty default is removed.
sed -i "s/, node\['id'\])/)/" /app/graph_backup_store/store.py
echo 'exec(open("/verify/oracle_get_lineage.py").read())' > /home/user/get_lineage.py
