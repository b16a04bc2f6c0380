package dev.costep.benchmarks.kotlinx

import kotlinx.coroutines.*
import kotlinx.coroutines.channels.Channel
import kotlinx.coroutines.sync.Mutex
import kotlinx.coroutines.sync.withLock

fun rendezvous(n: Int): Long = runBlocking { transfer(Channel(), n) }

fun rendezvousPool(n: Int): Long = onPool { transfer(Channel(), n) }

fun buffered(n: Int): Long = runBlocking { transfer(Channel(64), n) }

fun bufferedPool(n: Int): Long = onPool { transfer(Channel(64), n) }

private suspend fun CoroutineScope.transfer(channel: Channel<Int>, n: Int): Long {
    launch { send(channel, 0, 1, n) }
    return receive(channel, n)
}

private suspend fun send(channel: Channel<Int>, first: Int, stride: Int, n: Int) {
    for (i in first until n step stride) channel.send(i)
}

private suspend fun receive(channel: Channel<Int>, count: Int): Long {
    var sum = 0L
    repeat(count) { sum += channel.receive() }
    return sum
}

fun manyToMany(n: Int): Long = onPool {
    val channel = Channel<Int>(64)
    List(4) {
        launch { send(channel, it, 4, n) }
        async { receive(channel, n / 4) }
    }.awaitAll().sum()
}

fun select(n: Int): Long = runBlocking {
    val even = Channel<Int>()
    val odd = Channel<Int>()
    launch { send(even, 0, 2, n) }
    launch { send(odd, 1, 2, n) }
    var sum = 0L
    repeat(n) {
        sum += kotlinx.coroutines.selects.select<Int> {
            even.onReceive { it }
            odd.onReceive { it }
        }
    }
    sum
}

fun mutex(n: Int): Long = onPool {
    val mutex = Mutex()
    var sum = 0L
    coroutineScope { repeat(8) { launch { for (i in it until n step 8) mutex.withLock { sum += i } } } }
    sum
}
