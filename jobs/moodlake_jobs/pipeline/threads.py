"""Runs independent work at once on one Spark session, so that planning overlaps computing."""

import uuid
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TYPE_CHECKING, TypeVar

from moodlake_lakehouse.spark.session import is_connect

if TYPE_CHECKING:
    from pyspark.sql import SparkSession

T = TypeVar("T")


def run_together(spark: "SparkSession", tasks: Sequence[Callable[[], T]]) -> list[T]:
    """Returns the tasks' results. If any fails, it raises the first's error once all have ended.

    The first task runs in the calling thread, where Ctrl-C reaches it.
    """
    first, *others = tasks
    if not others:
        return [first()]
    remote, tag = is_connect(spark), f"moodlake-{uuid.uuid4().hex}"
    tags = [*(spark.getTags() if remote else spark.sparkContext.getJobTags()), tag]
    add_tag = spark.addTag if remote else spark.sparkContext.addJobTag
    cancel = spark.interruptTag if remote else spark.sparkContext.cancelJobsWithTag

    def in_thread(task: Callable[[], T]) -> T:
        if not remote:
            spark._jvm.SparkSession.setActiveSession(spark._jsparkSession)  # type: ignore[union-attr]
        for each in tags:
            add_tag(each)
        return task()

    with ThreadPoolExecutor(len(others)) as pool:
        running = [pool.submit(in_thread, task) for task in others]
        try:
            result = first()
            wait(running)
        except KeyboardInterrupt:  # no task may outlive the lake's lock
            while wait(running, timeout=0.1).not_done:
                cancel(tag)
            raise
    return [result, *(each.result() for each in running)]
