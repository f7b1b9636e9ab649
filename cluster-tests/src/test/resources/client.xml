<?xml version="1.0" encoding="UTF-8"?>
<!-- What a client's HADOOP_CONF_DIR holds, besides addresses and the class path. -->
<configuration>
  <property><name>mapreduce.framework.name</name><value>yarn</value></property>
  <property><name>dfs.replication</name><value>2</value></property>
  <property><name>mapreduce.client.submit.file.replication</name><value>2</value></property>

  <!-- Small containers that start quickly. -->
  <property><name>yarn.app.mapreduce.am.resource.mb</name><value>512</value></property>
  <property><name>mapreduce.map.memory.mb</name><value>512</value></property>
  <property><name>mapreduce.reduce.memory.mb</name><value>512</value></property>
  <property><name>yarn.app.mapreduce.am.command-opts</name><value>-Xmx400m</value></property>
  <property><name>mapreduce.map.java.opts</name><value>-Xmx400m</value></property>
  <property><name>mapreduce.reduce.java.opts</name><value>-Xmx400m</value></property>
  <property><name>yarn.app.mapreduce.am.admin-command-opts</name><value>${quick.jvm}</value></property>
  <property><name>mapreduce.admin.map.child.java.opts</name><value>${quick.jvm}</value></property>
  <property><name>mapreduce.admin.reduce.child.java.opts</name><value>${quick.jvm}</value></property>
  <property><name>yarn.app.mapreduce.am.scheduler.heartbeat.interval-ms</name><value>100</value></property>

  <!-- On a busy machine these would start at random. One test turns them on. -->
  <property><name>mapreduce.map.speculative</name><value>false</value></property>
  <property><name>mapreduce.reduce.speculative</name><value>false</value></property>
</configuration>
