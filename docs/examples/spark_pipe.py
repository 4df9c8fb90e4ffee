"""spark-submit spark_pipe.py INPUT OUTPUT, with plaintree on the PATH of every executor."""
import sys

from pyspark.sql import SparkSession

source, target = sys.argv[1:]
spark = SparkSession.builder.appName("plaintree").getOrCreate()

# Spark runs one task per core, so each filter gets one thread.
records = spark.sparkContext.textFile(source).pipe("plaintree extract --jsonl --jobs 1")
records.saveAsTextFile(target)
spark.stop()
