// Runs a join with Polars and prints the seconds it took. Without arguments, prints the version.
// The argument is the JSON that Polars.java makes. Its frame is an expression over pl and the two tables, l and r.
const pl = require("nodejs-polars");

function scan({ path, delimiter, integerKeys }, typing) {
  if (path.endsWith(".parquet")) return pl.scanParquet(path);
  if (path.endsWith(".jsonl")) return pl.scanJson(path);
  const table = pl.scanCSV(path, { sep: delimiter, inferSchemaLength: typing === "INFERRED" ? 100 : 0 });
  const casts = typing === "INTEGER_KEYS" ? integerKeys.map((key) => pl.col(key).cast(pl.Int64)) : [];
  return casts.length > 0 ? table.withColumns(...casts) : table;
}

function sink(rows, { output, delimiter, maintainOrder }) {
  if (output.endsWith(".parquet")) return rows.sinkParquet(output, { compression: "snappy", maintainOrder });
  if (output.endsWith(".jsonl")) return rows.sinkNdJson(output, { maintainOrder });
  return rows.sinkCSV(output, { separator: delimiter, maintainOrder });
}

if (process.argv.length === 2) {
  console.log(`nodejs-polars ${pl.version} on Node.js ${process.version}`);
} else {
  const task = JSON.parse(process.argv[2]);
  const frame = new Function("pl", "l", "r", `return ${task.frame}`);
  const startMillis = performance.now();
  sink(frame(pl, scan(task.left, task.typing), scan(task.right, task.typing)), task).collectSync({ engine: "streaming" });
  console.log(`seconds=${(performance.now() - startMillis) / 1000}`);
}
