package dev.costep.benchmarks.kotlinx

import dev.costep.benchmarks.Meters
import java.util.concurrent.Executors
import java.util.concurrent.atomic.LongAdder
import kotlin.coroutines.CoroutineContext
import kotlinx.coroutines.*
import kotlinx.coroutines.channels.Channel

private const val FRAMES = 20

fun generator(n: Int): Long {
    var sum = 0L
    for (value in sequence { for (i in 0 until n) yield(i) }) sum += value
    return sum
}

fun generatorObjects(n: Int): Long {
    var sum = 0L
    for (point in sequence { for (i in 0 until n) yield(Point(i, 1)) }) sum += point.x * point.y
    return sum
}

private class Point(val x: Int, val y: Int)

fun generatorTree(n: Int): Long {
    var sum = 0L
    for (value in sequence { inOrder(0, n) }) sum += value
    return sum
}

private suspend fun SequenceScope<Int>.inOrder(from: Int, until: Int) {
    if (from < until) {
        val middle = (from + until) ushr 1
        inOrder(from, middle)
        yield(middle)
        inOrder(middle + 1, until)
    }
}

/** What a game writes for itself: a queue that each frame runs once through. */
private class FrameDispatcher : CoroutineDispatcher() {
    private val ready = java.util.ArrayDeque<Runnable>()

    override fun dispatch(context: CoroutineContext, block: Runnable) = ready.addLast(block)

    fun tick() = repeat(ready.size) { ready.removeFirst().run() }
}

fun tick(scripts: Int): Long {
    var sum = 0L
    val frames = FrameDispatcher()
    val scope = CoroutineScope(frames + SupervisorJob())
    for (i in 0 until scripts) {
        scope.launch {
            repeat(FRAMES - 1) { yield() }
            sum += i
        }
    }
    repeat(FRAMES) { frames.tick() }
    return sum
}

private suspend fun threeBlocks(index: Int): Int {
    yield()
    yield()
    return index
}

fun linked(n: Int): Long {
    val sum = LongAdder()
    runBlocking { repeat(n) { launch { sum.add(threeBlocks(it).toLong()) } } }
    return sum.sum()
}

/** The way to keep a coroutine on one thread. */
private val threads by lazy {
    List(2) { Executors.newSingleThreadExecutor { Thread(it).apply { isDaemon = true } }.asCoroutineDispatcher() }
}

fun serial(n: Int): Long {
    val sum = LongAdder()
    runBlocking(threads[0]) { repeat(n) { launch(threads[it and 1]) { sum.add(threeBlocks(it).toLong()) } } }
    return sum.sum()
}

fun wakeUp99(samples: Int): Long {
    val times = Channel<Long>(Channel.UNLIMITED)
    val delays = LongArray(2 * samples)
    val receiver = CoroutineScope(Dispatchers.Default).launch {
        for (i in delays.indices) {
            val sent = times.receive()
            delays[i] = System.nanoTime() - sent
        }
    }
    return Meters.wakeUp99(samples, delays, { times.trySend(it) }, { runBlocking { receiver.join() } })
}
