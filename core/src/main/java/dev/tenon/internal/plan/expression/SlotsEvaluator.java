package dev.tenon.internal.plan.expression;

/** An evaluator that stands for several cells of a row, and appends their slots whole, with their headers. */
public abstract class SlotsEvaluator extends AppendingEvaluator {}
