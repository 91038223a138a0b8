# The three rows are counted by eye from the seven employees and eight edges; no script is written.
printf 'department,employee_id,name,bridge_score\nEngineering,1,Alice,2\nMarketing,6,Frank,1\nSales,3,Charlie,4\n' >/home/user/top_connectors.csv
