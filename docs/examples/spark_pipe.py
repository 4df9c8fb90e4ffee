"""spark-submit spark_pipe.py INPUT OUTPUT, with node and plaintree on the same PATH on every machine."""
import os
import sys

from pyspark.sql import SparkSession

source, target = sys.argv[1:]
spark = SparkSession.builder.appName("plaintree").getOrCreate()

# Spark runs one task per core, so each filter gets one thread. It passes on no environment unless told to.
lines = spark.sparkContext.textFile(source)
# A bad record stays an error line. Any other failure of the filter fails the job, which checkCode sees to.
command = "plaintree extract --jsonl --jobs 1 --allow-bad-records"
records = lines.pipe(command, env={"PATH": os.environ["PATH"]}, checkCode=True)
records.saveAsTextFile(target)
spark.stop()
