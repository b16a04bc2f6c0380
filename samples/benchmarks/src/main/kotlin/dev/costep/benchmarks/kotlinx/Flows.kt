@file:OptIn(ExperimentalCoroutinesApi::class, FlowPreview::class)

package dev.costep.benchmarks.kotlinx

import kotlin.time.Duration.Companion.seconds
import kotlinx.coroutines.*
import kotlinx.coroutines.flow.*

private fun numbers(from: Int, until: Int): Flow<Int> = flow { for (i in from until until) emit(i) }

/** Gives the collector a turn after each value, as a real source would. */
private fun paced(n: Int): Flow<Int> = flow {
    for (i in 0 until n) {
        emit(i)
        yield()
    }
}

private suspend fun Flow<Int>.sum(): Long {
    var sum = 0L
    collect { sum += it }
    return sum
}

/** The checksum for an operator that may drop any value but the last. */
private suspend fun Flow<Int>.sumUpToLast(): Long = last().toLong().let { it * (it + 1) / 2 }

fun flow(n: Int): Long = runBlocking {
    if (n < 10_000) {
        // The other pipelines of this JVM.
        numbers(0, n).filter { it % 3 != 0 }.map { it / 2 }.map { it + 1 }.toList()
        numbers(0, n).map { it xor 5 }.filter { it > 7 }.take(n / 2).filter { it % 2 == 0 }.collect {}
    }
    numbers(0, n).map { it - 1 }.filter { it >= 0 }.sum() + n - 1
}

fun flowBuffer(n: Int): Long = runBlocking { numbers(0, n).buffer(64).sum() }

fun flowConflate(n: Int): Long = runBlocking { paced(n).conflate().sumUpToLast() }

fun flowOn(n: Int): Long = runBlocking { numbers(0, n).flowOn(Dispatchers.Default).sum() }

fun flowMerge(n: Int): Long = runBlocking { merge(numbers(0, n / 2), numbers(n / 2, n)).sum() }

fun flowZip(n: Int): Long = runBlocking { numbers(0, n).zip(numbers(0, n)) { a, b -> maxOf(a, b) }.sum() }

fun flowCombine(n: Int): Long = runBlocking { paced(n).combine(flowOf(0)) { a, b -> a + b }.sumUpToLast() }

fun flowDebounce(n: Int): Long = runBlocking { paced(n).debounce(10_000).sumUpToLast() }

fun flowSample(n: Int): Long = runBlocking {
    var sum = 0L
    paced(n).onEach { sum += it }.sample(10_000).collect {}
    sum
}

fun flatMapMerge(n: Int): Long = runBlocking { numbers(0, n / 2).flatMapMerge(16) { flowOf(2 * it, 2 * it + 1) }.sum() }

fun flatMapLatest(n: Int): Long = runBlocking { paced(n).flatMapLatest { flowOf(it) }.sumUpToLast() }

fun collectLatest(n: Int): Long = runBlocking {
    var last = 0L
    paced(n).collectLatest { last = it.toLong() }
    last * (last + 1) / 2
}

fun flowChunked(n: Int): Long = runBlocking { numbers(0, n).chunked(16).map { it.sum() }.sum() }

fun flowTimeout(n: Int): Long = runBlocking { paced(n).timeout(10.seconds).sum() }

/** Kotlin has no such operator. This is the usual way to keep the order. */
fun flowMapConcurrent(n: Int): Long = runBlocking {
    numbers(0, n).map { async { yield(); it } }.buffer(14).map { it.await() }.sum()
}

fun stateFlow(n: Int): Long = runBlocking {
    val state = MutableStateFlow(0)
    launch { paced(n).collect { state.value = it } }
    state.filter { it == n - 1 }.take(1).sumUpToLast()
}

fun sharedFlow(n: Int): Long = runBlocking {
    val shared = MutableSharedFlow<Int>(extraBufferCapacity = 64)
    launch { for (i in 0 until n) shared.emit(i) }
    shared.take(n).sum()
}
