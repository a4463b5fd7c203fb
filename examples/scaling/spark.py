"""Runs one loraxd command on a list of paths with Spark, and saves its JSON lines.

    spark-submit spark.py <loraxd> <file of paths> <output folder> calls --name eval
"""

import os
import shlex
import sys

from pyspark import SparkContext

executable, path_list, output, *command = sys.argv[1:]

with SparkContext(appName="loraxd") as spark:
    # Each executor gets a copy in its working folder.
    spark.addFile(executable)
    loraxd = [f"./{os.path.basename(executable)}", *command, "--json", "--threads", "1", "--files-from", "-"]
    # Exit code 1 only means that nothing was found. Any other fails the task, which Spark then runs again.
    task = shlex.join(["sh", "-c", '"$@" || [ $? -eq 1 ]', "sh", *loraxd])
    paths = spark.textFile(path_list, minPartitions=4 * spark.defaultParallelism)
    paths.pipe(task, checkCode=True).saveAsTextFile(output)
