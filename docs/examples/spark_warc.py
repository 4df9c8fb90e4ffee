"""spark-submit spark_warc.py PATHS OUTPUT, where PATHS lists WARC files that every executor can read."""
import os
import sys

from pyspark.sql import SparkSession

listing, target = sys.argv[1:]
spark = SparkSession.builder.appName("plaintree").getOrCreate()

# One task for each file, so that a failure repeats one file and the cores stay evenly loaded.
paths = spark.sparkContext.textFile(listing).filter(str.strip).collect()
files = spark.sparkContext.parallelize(paths, len(paths))
# xargs turns the path that the task is sent into an argument. Spark runs one task per core, so each gets one thread.
command = "xargs -I {} plaintree chunk {} --content main --jobs 1 --allow-bad-records"
chunks = files.pipe(command, env={"PATH": os.environ["PATH"]}, checkCode=True)
chunks.saveAsTextFile(target)
spark.stop()
