import org.apache.spark.sql.SparkSession;

/** Runs each argument as a statement of Spark SQL. */
public final class RunSql {
    public static void main(String[] statements) {
        SparkSession spark = SparkSession.builder().getOrCreate();
        for (String statement : statements) {
            spark.sql(statement).collectAsList();
        }
        spark.stop();
    }
}
