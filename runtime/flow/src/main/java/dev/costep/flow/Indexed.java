package dev.costep.flow;

/**
 * A value with its position in a flow.
 *
 * @param index counts from 0
 * @param value what the flow emitted there
 */
public record Indexed<T>(long index, T value) {}
