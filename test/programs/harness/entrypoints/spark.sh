#!/bin/sh
# What Spark's image does: it starts a driver or an executor, as Spark's own variables describe it.
# Usage: spark.sh driver [OPTION...], or spark.sh executor
set -eu
role=$1
shift
if [ "$role" = driver ]; then
  exec "$SPARK_HOME/bin/spark-submit" --deploy-mode client --conf "spark.driver.bindAddress=$SPARK_DRIVER_BIND_ADDRESS" "$@"
fi

# shellcheck disable=SC2046 # each of these variables holds one option for Java
exec "$JAVA_HOME/bin/java" $(env | sed -n 's/^SPARK_JAVA_OPT_[0-9]*=//p') "-Xmx$SPARK_EXECUTOR_MEMORY" \
  -cp "$SPARK_HOME/jars/*" org.apache.spark.scheduler.cluster.k8s.KubernetesExecutorBackend \
  --app-id "$SPARK_APPLICATION_ID" --executor-id "$SPARK_EXECUTOR_ID" --driver-url "$SPARK_DRIVER_URL" \
  --hostname "$SPARK_EXECUTOR_POD_IP" --podName "$SPARK_EXECUTOR_POD_NAME" \
  --cores "$SPARK_EXECUTOR_CORES" --resourceProfileId "$SPARK_RESOURCE_PROFILE_ID"
