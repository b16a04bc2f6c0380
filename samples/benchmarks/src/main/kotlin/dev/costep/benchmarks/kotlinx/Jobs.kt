package dev.costep.benchmarks.kotlinx

import dev.costep.benchmarks.Meters
import java.util.concurrent.CompletableFuture
import kotlinx.coroutines.*
import kotlinx.coroutines.future.await
import kotlinx.coroutines.selects.select
import kotlinx.coroutines.sync.Semaphore
import kotlinx.coroutines.sync.withPermit

internal fun onPool(body: suspend CoroutineScope.() -> Long): Long = runBlocking(Dispatchers.Default, body)

fun yields(n: Int): Long = runBlocking {
    val even = async { yieldAtEach(0, n) }
    val odd = async { yieldAtEach(1, n) }
    even.await() + odd.await()
}

private suspend fun yieldAtEach(first: Int, n: Int): Long {
    var sum = 0L
    for (i in first until n step 2) {
        yield()
        sum += i
    }
    return sum
}

fun spawn(n: Int): Long = runBlocking { spawnAll(n) }

fun spawnPool(n: Int): Long = onPool { spawnAll(n) }

private suspend fun CoroutineScope.spawnAll(n: Int): Long = List(n) { async { it } }.sumOf { it.await().toLong() }

fun skynet(n: Int): Long = onPool { tree(0, n) }

private suspend fun tree(first: Int, leaves: Int): Long {
    if (leaves == 1) return first.toLong()
    val each = leaves / 10
    return coroutineScope { List(10) { async { tree(first + it * each, each) } }.sumOf { it.await() } }
}

fun cancel(n: Int): Long = runBlocking {
    var sum = 0L
    val parent = launch {
        repeat(n) {
            launch {
                try {
                    awaitCancellation()
                } finally {
                    sum += it
                }
            }
        }
    }
    yield()
    yield()
    parent.cancelAndJoin()
    sum
}

fun timeout(n: Int): Long = runBlocking {
    var sum = 0L
    for (i in 0 until n) {
        withTimeout(10_000) { yield() }
        sum += i
    }
    sum
}

fun hop(n: Int): Long = runBlocking { hopTo(Dispatchers.Default, n) }

fun hopIo(n: Int): Long = onPool { hopTo(Dispatchers.IO, n) }

private suspend fun hopTo(other: CoroutineDispatcher, n: Int): Long {
    var sum = 0L
    for (i in 0 until n) sum += withContext(other) { i }
    return sum
}

fun memory(n: Int): Long = runBlocking {
    val before = Meters.usedHeap()
    val parent = launch { repeat(n) { launch { delay(3_600_000) } } }
    yield()
    delay(10)
    val used = Meters.usedHeap() - before
    parent.cancel()
    used
}

fun race(n: Int): Long = runBlocking {
    var sum = 0L
    for (i in 0 until n) {
        sum += coroutineScope {
            val racers = listOf(async<Int> { awaitCancellation() }, async<Int> { awaitCancellation() }, async { i })
            select<Int> { racers.forEach { racer -> racer.onAwait { it } } }.also { coroutineContext.cancelChildren() }
        }
    }
    sum
}

fun mapConcurrent(n: Int): Long = runBlocking {
    val permits = Semaphore(16)
    List(n) { it }.map { async { permits.withPermit { yield(); it } } }.awaitAll().sumOf { it.toLong() }
}

fun futures(n: Int): Long = runBlocking {
    val pending = ArrayDeque<CompletableFuture<Int>>()
    launch {
        for (i in 0 until n) {
            pending.removeFirst().complete(i)
            yield()
        }
    }
    var sum = 0L
    repeat(n) { sum += CompletableFuture<Int>().also { pending.add(it) }.await() }
    sum
}

private val local = ThreadLocal<Int>()

fun bindings(n: Int): Long = runBlocking(local.asContextElement(1)) {
    var sum = 0L
    for (i in 0 until n) {
        yield()
        sum += i.toLong() * local.get()
    }
    sum
}

fun timers(n: Int): Long {
    var sum = 0L
    runBlocking {
        repeat(n) {
            launch {
                delay(Meters.scatteredMillis(it))
                sum += it
            }
        }
    }
    return sum
}

fun uneven(n: Int): Long = onPool { List(n) { async { Meters.unevenWork(it) } }.awaitAll().sumOf { it.toLong() } }
