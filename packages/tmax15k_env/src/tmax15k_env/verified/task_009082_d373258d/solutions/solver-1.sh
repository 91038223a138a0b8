cd /home/user
sed -i -e "s/^import matplotlib.pyplot/import matplotlib\nmatplotlib.use('Agg')\n&/" -e 's/# TODO: Apply.*/H = np.maximum(H, 0)/' -e "s|df = pd.DataFrame.*|df = pd.read_csv('/home/user/sensor_data.csv', skip_blank_lines=False)|" -e '/TODO: Clean/d' -e "s/median_val = 0.0/median_val = float(df['X'].median())\n    df['X'] = df['X'].fillna(median_val).clip(-10.0, 10.0)/" -e "s|# plt.show.*|plt.savefig('/home/user/inference_plot.png')|" -e 's/time\.time()/time.perf_counter()/' etl_pipeline.py
python3 etl_pipeline.py; cat pipeline_metrics.json
