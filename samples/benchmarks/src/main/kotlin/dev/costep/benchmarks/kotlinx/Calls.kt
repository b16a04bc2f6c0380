package dev.costep.benchmarks.kotlinx

import kotlinx.coroutines.*

fun call(n: Int): Long = runBlocking {
    var sum = 0L
    for (i in 0 until n) sum += outer(i)
    sum
}

private suspend fun outer(i: Int): Int = middle(i) + 1

private suspend fun middle(i: Int): Int = inner(i) + 1

private suspend fun inner(i: Int): Int {
    if (i == 0) yield()
    return i - 2
}

fun yieldDeep(n: Int): Long = runBlocking {
    val even = async { descendAtEach(0, n) }
    val odd = async { descendAtEach(1, n) }
    even.await() + odd.await()
}

private suspend fun descendAtEach(first: Int, n: Int): Long {
    var sum = 0L
    for (i in first until n step 2) sum += i + descend(9, false) - 9
    return sum
}

private suspend fun descend(depth: Int, fail: Boolean): Int {
    if (depth > 0) return descend(depth - 1, fail) + 1
    yield()
    require(!fail) { "planned" }
    return 0
}

fun failure(n: Int): Long = runBlocking {
    var sum = 0L
    for (i in 0 until n) {
        try {
            descend(9, true)
        } catch (e: IllegalArgumentException) {
            sum += i
        }
    }
    sum
}

private interface Source {
    suspend fun at(i: Int): Int
}

private class First : Source {
    override suspend fun at(i: Int) = inner(i) + 2
}

private class Second : Source {
    override suspend fun at(i: Int) = inner(i + 1) + 1
}

private class Third : Source {
    override suspend fun at(i: Int) = inner(i + 2)
}

private class Fourth : Source {
    override suspend fun at(i: Int) = inner(i + 3) - 1
}

fun interfaceCall(n: Int): Long = runBlocking {
    val sources = arrayOf(First(), Second(), Third(), Fourth())
    var sum = 0L
    for (i in 0 until n) sum += sources[i and 3].at(i)
    sum
}

private class Owner {
    private var offset = 0

    private suspend fun shifted(i: Int): Int {
        offset++
        return inner(i) + 2 + offset
    }

    suspend fun sum(n: Int): Long {
        var sum = 0L
        for (i in 0 until n) sum += shifted(i) - offset
        return sum
    }
}

fun privateCall(n: Int): Long = runBlocking { Owner().sum(n) }

fun lambdaCall(n: Int): Long = runBlocking {
    var sum = 0L
    for (i in 0 until n) sum += twice { inner(i) + 2 } / 2
    sum
}

private suspend fun twice(supplier: suspend () -> Int): Long = supplier() + supplier().toLong()

fun tryFinally(n: Int): Long = runBlocking {
    var sum = 0L
    for (i in 0 until n) {
        try {
            yield()
        } finally {
            sum += i
        }
    }
    sum
}

fun manyLocals(n: Int): Long = runBlocking {
    val seeds = IntArray(50)
    var sum = 0L
    for (i in 0 until n) {
        seeds[7] = i
        sum += sumAfterYield(seeds)
    }
    sum
}

private suspend fun sumAfterYield(seeds: IntArray): Int {
    val v0 = seeds[0]
    val v1 = seeds[1]
    val v2 = seeds[2]
    val v3 = seeds[3]
    val v4 = seeds[4]
    val v5 = seeds[5]
    val v6 = seeds[6]
    val v7 = seeds[7]
    val v8 = seeds[8]
    val v9 = seeds[9]
    val v10 = seeds[10]
    val v11 = seeds[11]
    val v12 = seeds[12]
    val v13 = seeds[13]
    val v14 = seeds[14]
    val v15 = seeds[15]
    val v16 = seeds[16]
    val v17 = seeds[17]
    val v18 = seeds[18]
    val v19 = seeds[19]
    val v20 = seeds[20]
    val v21 = seeds[21]
    val v22 = seeds[22]
    val v23 = seeds[23]
    val v24 = seeds[24]
    val v25 = seeds[25]
    val v26 = seeds[26]
    val v27 = seeds[27]
    val v28 = seeds[28]
    val v29 = seeds[29]
    val v30 = seeds[30]
    val v31 = seeds[31]
    val v32 = seeds[32]
    val v33 = seeds[33]
    val v34 = seeds[34]
    val v35 = seeds[35]
    val v36 = seeds[36]
    val v37 = seeds[37]
    val v38 = seeds[38]
    val v39 = seeds[39]
    val v40 = seeds[40]
    val v41 = seeds[41]
    val v42 = seeds[42]
    val v43 = seeds[43]
    val v44 = seeds[44]
    val v45 = seeds[45]
    val v46 = seeds[46]
    val v47 = seeds[47]
    val v48 = seeds[48]
    val v49 = seeds[49]
    yield()
    return v0 + v1 + v2 + v3 + v4 + v5 + v6 + v7 + v8 + v9 +
        v10 + v11 + v12 + v13 + v14 + v15 + v16 + v17 + v18 + v19 +
        v20 + v21 + v22 + v23 + v24 + v25 + v26 + v27 + v28 + v29 +
        v30 + v31 + v32 + v33 + v34 + v35 + v36 + v37 + v38 + v39 +
        v40 + v41 + v42 + v43 + v44 + v45 + v46 + v47 + v48 + v49
}
