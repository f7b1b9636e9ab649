// Joins two delimited files with Polars and prints the seconds it took. Without arguments, prints the version.
const polars = require("nodejs-polars");

const [left, leftKey, right, rightKey, delimiter, typing, output] = process.argv.slice(2);

function scan(file, key) {
  const table = polars.scanCSV(file, { sep: delimiter, inferSchemaLength: typing === "INFERRED" ? 100 : 0 });
  return typing === "INTEGER_KEYS" ? table.withColumn(polars.col(key).cast(polars.Int64)) : table;
}

if (output === undefined) {
  console.log(`nodejs-polars ${polars.version} on Node.js ${process.version}`);
} else {
  const startMillis = performance.now();
  scan(left, leftKey)
    .join(scan(right, rightKey), { leftOn: leftKey, rightOn: rightKey })
    .sinkCSV(output, { separator: delimiter, maintainOrder: false })
    .collectSync({ engine: "streaming" });
  console.log(`seconds=${(performance.now() - startMillis) / 1000}`);
}
