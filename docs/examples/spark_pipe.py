"""spark-submit spark_pipe.py INPUT OUTPUT, with node and plaintree on the same PATH on every machine."""
import os
import sys

from pyspark.sql import SparkSession

source, target = sys.argv[1:]
spark = SparkSession.builder.appName("plaintree").getOrCreate()

# Spark runs one task per core, so each filter gets one thread. It passes on no environment unless told to.
lines = spark.sparkContext.textFile(source)
records = lines.pipe("plaintree extract --jsonl --jobs 1", env={"PATH": os.environ["PATH"]})
records.saveAsTextFile(target)
spark.stop()
