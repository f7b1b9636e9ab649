<?xml version="1.0" encoding="UTF-8"?>
<!-- The settings of HDFS, YARN and the job history server. -->
<configuration>
  <property><name>hadoop.tmp.dir</name><value>${test.build.data}/tmp</value></property>
  <property><name>yarn.app.mapreduce.am.staging-dir</name><value>/staging</value></property>
  <property><name>yarn.nodemanager.disk-health-checker.enable</name><value>false</value></property>
  <property><name>yarn.nodemanager.pmem-check-enabled</name><value>false</value></property>
  <property><name>yarn.scheduler.minimum-allocation-mb</name><value>128</value></property>
  <property><name>yarn.minicluster.yarn.nodemanager.resource.memory-mb</name><value>3072</value></property>
  <property><name>dfs.namenode.fs-limits.min-block-size</name><value>65536</value></property>

  <!-- Loopback, for all that can be told. -->
  <property><name>yarn.resourcemanager.hostname</name><value>127.0.0.1</value></property>
  <property><name>yarn.resourcemanager.bind-host</name><value>127.0.0.1</value></property>
  <property><name>yarn.nodemanager.hostname</name><value>127.0.0.1</value></property>
  <property><name>yarn.nodemanager.bind-host</name><value>127.0.0.1</value></property>
  <property><name>mapreduce.jobhistory.bind-host</name><value>127.0.0.1</value></property>

  <!-- Short waits. -->
  <property><name>yarn.resourcemanager.nodemanagers.heartbeat-interval-ms</name><value>100</value></property>
  <property><name>yarn.nodemanager.process-kill-wait.ms</name><value>200</value></property>
  <property><name>yarn.nodemanager.container-monitor.enabled</name><value>false</value></property>
  <property><name>dfs.heartbeat.interval</name><value>1</value></property>
</configuration>
